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
    let (object, name) =
        (at.object().filter(|_| at.result().is_some() || at.raised("AttributeError"))?, at.name()?);
    let since = at.binding().map_or(0, |it| it.id);
    let locals = at.run.named(name).filter(|it| {
        it.role == Role::Target
            && it.variable().is_some_and(|own| own.owner == it.scope)
            && it.statement().kind != Kind::For
    });
    let is_slip = |it: &At| {
        it.moment() == Moment::Bound
            && it.user().is_none()
            && it.frame().instance().is_some_and(|it| it.life() == object.life())
    };
    let local = locals.filter_map(|it| at.run.last_between(it, since, at)).find(is_slip)?;
    let state =
        at.result().map_or("was never set".to_owned(), |_| format!("is still {}", at.shown()));
    found!(
        Sure,
        fix = local,
        "{} ({}) assigned a local variable of {}, which is gone when that returns, and not the \
         attribute: `self.` is missing. So {} {state}.",
        code(local.node().statement().text()),
        local.line(),
        local.frame().title(),
        at.code()
    )
}
