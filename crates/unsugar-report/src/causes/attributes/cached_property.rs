//! A `cached_property` or a cached method is worked out once, and does not follow later changes.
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
    let (object, name) = at.method().or(at.attribute()).filter(|_| at.callbacks().len() == 0)?;
    let is_cached = |it: &Frame| it.node().decorators().any(|it| it.contains("cache"));
    let methods = object.life()?.methods_before(at);
    let ran = methods.filter(|it| it.name() == name).find(is_cached)?;
    let first = ran.made_by().filter(|it| it.value().is_same(at.value()))?;
    let read = ran.events().take(200).filter_map(At::life);
    let work = (ran.first().id..first.id).take(2000).map(|id| at.run.at(id));
    let is_input = |change: &At| match change.kind() {
        Kind::Attribute(_) => work.clone().any(|it| it.kind() == change.kind()),
        _ => true,
    };
    let changes = read.flat_map(|it| it.changes_before(at).take(20));
    let change = changes.filter(|it| it.id > first.id).find(is_input)?;
    found!(
        Sure,
        fix = ran.place(),
        "{} is cached. It was computed on {}, and that {} was stored and is given again, so \
         it does not follow the later change by {}.",
        ran.cited(),
        first.line(),
        at.shown(),
        change.cited()
    )
}
