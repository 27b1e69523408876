//! In a generator, `return` ends the iteration. Its value is not an item.
//!
//! ```python
//! def pages(count):
//!     if count == 1:
//!         return ["only"]
//!     yield from range(count)
//! print(list(pages(1)))
//! ```

use super::taking::first_yield;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.moment() == Moment::Returned && at.operands().len() > 0 && !at.value().is_none())?;
    let (frame, place) = (at.frame(), first_yield(at.frame())?);
    require(at.user().is_none_or(|it| *it.kind() != Kind::YieldFrom))?;
    found!(
        Sure,
        "{frame} contains `yield` ({}), so it is a generator on every path. There `return` ({}) \
         only ends the iteration: its value, {}, goes into the StopIteration and is not yielded.",
        at.run.line(place),
        at.line(),
        at.shown()
    )
}

pub(super) fn nearby(at: At, _: At) -> Option<Finding> {
    at_event(at)
}
