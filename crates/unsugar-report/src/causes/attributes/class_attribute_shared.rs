//! An object that is made in the class body belongs to the class, and all instances share it.
//!
//! ```python
//! class Dog:
//!     tricks = []
//! rex, fido = Dog(), Dog()
//! rex.tricks.append("sit")
//! print(fido.tricks)
//! ```

use crate::causes::objects::sharing::the_change;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let binding = at.binding().filter(|it| {
        it.node().scope().kind == ScopeKind::Class && at.result().is_some_and(is_mutable)
    })?;
    let (life, reader) = (at.life()?, at.object()?);
    let through = |change: At<'_>| {
        change
            .changed(life)?
            .trail()
            .find_map(|it| it.object().filter(|_| it.binding() == Some(binding)))
            .map(|it| it.id)
    };
    let is_other =
        |it: &At| it.life() != reader.life() && it.name() != Some(binding.frame().name());
    let change = life
        .changes_before(at)
        .take(24)
        .find(|it| through(*it).is_some_and(|id| is_other(&at.run.at(id))))?;
    let other = at.run.at(through(change)?);
    let (who, advice) = match other.value().as_class() {
        Some(_) => ("subclass", ""),
        None => ("instance", " To give each its own, assign it in `__init__`."),
    };
    found!(
        Sure,
        fix = binding,
        "`{}` is a class attribute: one {}, made in the body of `{}` ({}) and shared by every \
         {who}. So this is the same object that {} changed through another {who}.{advice}",
        at.name()?,
        literal(at.value().type_name()),
        binding.frame().name(),
        binding.line(),
        the_change(change)
    )
    .map(|it| it.about_sharing(life))
}
