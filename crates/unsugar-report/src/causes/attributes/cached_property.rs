//! A `cached_property` is worked out once, and does not follow later changes.
//!
//! ```python
//! from functools import cached_property
//! class Cart:
//!     def __init__(self): self.prices = [3]
//!     @cached_property
//!     def total(self): return sum(self.prices)
//! cart = Cart()
//! cart.total
//! cart.prices.append(4)
//! print(cart.total)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (object, name) = (
        at.object().filter(|_| at.result().is_some() && at.callbacks().next().is_none())?,
        at.name()?,
    );
    let is_cached = |it: &Syntax| {
        it.role == Role::Target
            && it.statement().children_as(Role::Decorator).any(|it| {
                it.name()
                    .or_else(|| it.child(Role::Callee)?.name())
                    .is_some_and(|it| it.contains("cache"))
            })
    };
    let function = at.run.named(name).find(is_cached)?.statement();
    let ran = object
        .life()?
        .sightings_before(at)
        .find(|it| it.frame().node() == function)?
        .frame()
        .made_by()?;
    require(ran.value().is_same(at.value()))?;
    found!(
        Likely,
        fix = at.run.place(function),
        "`{name}` is a cached property ({}). It was computed once, on {}, and stored on the \
         instance, so this read gets that {} again, whatever has changed since.",
        at.run.line(function),
        ran.line(),
        at.shown()
    )
}
