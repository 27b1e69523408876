//! In a generator, `return` ends the iteration. Its value is not an item.
//!
//! ```python
//! def pages(count):
//!     if count == 1:
//!         return ["only"]
//!     yield from range(count)
//! print(list(pages(1)))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let frame = at.frame();
    let is_generator = || {
        frame.node().descendants().find(|it| {
            matches!(it.kind, Kind::Yield | Kind::YieldFrom)
                && Some(it.scope) == frame.node().inner_scope()
        })
    };
    if at.error().is_some_and(|it| it.is_a("StopIteration")) {
        is_generator().or(Some(frame.node()).filter(|_| frame.kind() == ScopeKind::Generator))?;
        return found!(
            Sure,
            "{} ({}) raised StopIteration inside a generator. That does not end it quietly: \
             Python turns it into a RuntimeError. Give `next` a default, or use `return`.",
            at.code(),
            at.line()
        )
        .filter(|_| at.passage().all(|it| it.moment() != Moment::Caught || it.frame() != frame));
    }
    require(
        at.moment() == Moment::Returned
            && !at.value().is_none()
            && frame.made_by()?.user().is_none_or(|it| *it.kind() != Kind::YieldFrom),
    )?;
    found!(
        Sure,
        "{} contains `yield` ({}), so it is a generator on every path. There `return` ({}) only \
         ends the iteration: its value, {}, goes into the StopIteration and is not yielded.",
        frame.title(),
        at.run.line(is_generator()?),
        at.line(),
        at.shown()
    )
}
