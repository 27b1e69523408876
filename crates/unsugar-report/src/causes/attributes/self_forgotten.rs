//! In a method, a bare name is a local variable. An attribute needs `self.` before it.
//!
//! ```python
//! class Lamp:
//!     def __init__(self): self.lit = False
//!     def switch_on(self): lit = True
//! lamp = Lamp()
//! lamp.switch_on()
//! print(lamp.lit)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (object, name) = at.attribute().or(at.missing_attribute())?;
    let since = at.binding().map(|it| it.id).or(at.error().map(|_| 0))?;
    let is_local = |it: &Syntax| {
        it.role == Role::Target
            && it.variable().is_some_and(|own| own.owner == it.scope)
            && matches!(it.statement().kind, Kind::Assign | Kind::Annotated)
    };
    // A closure that has it keeps it, whether or not that has run.
    let is_shared = |it: &At| it.node().scope().shared.iter().any(|it| it == name);
    let is_unused = |it: &At| it.moment() == Moment::Bound && it.user().is_none() && !is_shared(it);
    let locals =
        at.run.named(name).filter(is_local).filter_map(|it| at.run.last_between(it, since, at));
    let local = locals.filter(is_unused).find(|it| it.frame().is_method_of(object))?;
    found!(
        Sure,
        fix = local,
        "{} assigned a local variable of {}, which is gone when that returns, and not the \
         attribute: `{}.` is missing. So {at} {}.",
        local.cited(),
        local.frame(),
        local.frame().instance()?.name()?,
        super::state(at)
    )
}
