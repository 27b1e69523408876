//! A `return`, `break` or `continue` in `finally` discards the result or the exception that was on
//! its way.
//!
//! ```python
//! def status():
//!     try:
//!         return "failed"
//!     finally:
//!         return "ok"
//! print(status())
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (block, pending) = on_the_way_out(at)?;
    let leaves = match at.kind() {
        Kind::Break | Kind::Continue => !block.holds(at.node().loops().next()?),
        _ => at.moment() == Moment::Returned,
    };
    let jump = format!("{} in the `finally` block ({})", code(at.statement().text()), at.line());
    match pending.moment() {
        Moment::Raised if leaves => found!(
            Sure,
            "{jump} discarded the {} that was raised on {}: leaving `finally` that way swallows \
             the exception.",
            pending.value().type_name(),
            pending.origin().line()
        ),
        Moment::Returned if leaves => found!(
            Sure,
            "`finally` always runs last, so {jump} overrides the `return` on {}, whose {} was \
             discarded.",
            pending.line(),
            pending.shown()
        ),
        Moment::Returned
            if at.moment() == Moment::Bound
                && pending.is_prominent()
                && pending.source()?.is_same_variable(at) =>
        {
            found!(
                Sure,
                "The `return` on {} had already evaluated its value, {}, before the `finally` \
                 block ran. Rebinding {at} there ({}) does not change what is returned.",
                pending.line(),
                pending.shown(),
                at.line()
            )
        }
        Moment::Returned if at.is_dropped() || at.moment() == Moment::Stored => found!(
            Background,
            "A `finally` block always runs, so {jump} ran even after the `return` on {}.",
            pending.line()
        ),
        _ => None,
    }
}

pub(super) fn nearby(at: At, _: At) -> Option<Finding> {
    at_event(at).filter(|it| it.certainty == Sure)
}

/// The `finally` block that an event is in, and what happened just before that began.
pub(super) fn on_the_way_out<'t>(at: At<'t>) -> Option<(Syntax<'t>, At<'t>)> {
    let block = at.node().around().find(|it| it.role == Role::Finally)?;
    let start = at.earlier(block).next()?;
    let is_declined_handler =
        |it: &At| it.moment() == Moment::Evaluated && it.statement().kind == Kind::Handler;
    Some((block, at.frame().before(start).find(|it| !is_declined_handler(it))?))
}
