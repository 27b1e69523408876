//! A list, set or dict cannot be a key or a member of a set. Nor can a class that defines `__eq__`
//! alone.
//!
//! ```python
//! class Isbn:
//!     def __eq__(self, other): return True
//! shelf = {Isbn()}
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.raised("TypeError"))?;
    let message = at.message();
    let name =
        message.split_once("unhashable type: '")?.1.split('\'').next()?.rsplit('.').next()?;
    let is_value = |it: &At| *it.role() == Role::Element && at.operand(Role::Key).is_some();
    let operands = at
        .operands()
        .filter(|it| !matches!(it.role(), Role::Object | Role::Iterable) && !is_value(it));
    let mut keys = operands.chain(at.callbacks().next_back()).chain(at.method().map(|it| it.0));
    let (key, culprit) = keys.find_map(|it| Some((it, part_of_type(it.value(), name)?)))?;
    let (owner, _) = culprit.class()?.lookup("__hash__")?;
    if owner.is_builtin {
        return found!(
            Sure,
            fix = key.distant_origin(),
            "A dict's keys, a set's members and a cache's arguments are found by their hash. {} \
             is {}, which is mutable and so unhashable, even inside a tuple. {} can be hashed.",
            at.show(culprit),
            a(name),
            if culprit.is_a("list") { "A tuple" } else { "A frozenset or a tuple" }
        );
    }
    let body = at.run.definition_of(owner).into_iter().flat_map(|it| it.node().descendants());
    require(!body.filter(|it| it.is_target()).any(|it| it.name() == Some("__hash__")))?;
    let (fix, reason) = match at.run.method(owner, "__eq__") {
        Some(eq) => (eq, format!("defines `__eq__` ({}) without `__hash__`", at.run.line(eq))),
        None => (
            at.run.definition_of(owner).filter(|_| owner.is_dataclass())?.node(),
            "is a dataclass that is not frozen, and has a generated `__eq__`".to_owned(),
        ),
    };
    found!(
        Sure,
        fix = at.run.place(fix),
        "`{}` {reason}. Python then sets its `__hash__` to None, even if a parent has one, so its \
         instances are unhashable.",
        owner.name
    )
}

/// The innermost part of that type, or else the value itself.
fn part_of_type<'t>(value: &'t Value, name: &str) -> Option<&'t Value> {
    let inside = value.parts().find_map(|it| part_of_type(it, name));
    inside.or(Some(value).filter(|it| it.type_name() == name))
}
