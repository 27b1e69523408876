//! An object that is made in the class body belongs to the class, and all instances share it.
//!
//! ```python
//! class Dog:
//!     tricks = []
//! rex, fido = Dog(), Dog()
//! rex.tricks.append("sit")
//! print(fido.tricks)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (reader, name) = at.attribute().filter(|_| is_mutable(at.value()))?;
    let binding = at.binding().filter(|it| it.frame().kind() == ScopeKind::Class)?;
    let (life, class) = (at.life()?, binding.frame().name());
    // To name the class is to mean its one object.
    let is_other = |it: &At| {
        it.life() != reader.life() && it.value().as_class().is_none_or(|it| it.name != class)
    };
    let (change, other) = life.changes_before(at).take(24).find_map(|change| {
        let read = change.changed(life)?.trail().find(|it| it.binding() == Some(binding))?;
        Some((change, read.object().filter(is_other)?))
    })?;
    let (who, advice) = match other.is_class() {
        true => ("subclass", ""),
        false => ("instance", " To give each its own, assign it in `__init__`."),
    };
    found!(
        Sure,
        fix = binding,
        "`{name}` is a class attribute: one {}, made in the body of `{class}` ({}) and shared by \
         every {who}. So this is the same object that {} changed through {} {who}.{advice}",
        literal(at.value().type_name()),
        binding.line(),
        change.cited(),
        if reader.is_class() == other.is_class() { "another" } else { "one" }
    )
    .map(|it| it.about_sharing(life))
}
