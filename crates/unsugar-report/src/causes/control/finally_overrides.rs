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
    let is_jump =
        at.moment() == Moment::Returned || matches!(at.kind(), Kind::Break | Kind::Continue);
    let block = at
        .node()
        .outwards()
        .find(|it| it.role == Role::Finally)
        .filter(|_| is_jump || at.moment() == Moment::Bound)?;
    let earlier = at.frame().before(at.earlier(block).next()?).find(|it| {
        it.moment() != Moment::Left && it.node().parent().is_none_or(|it| it.kind != Kind::Handler)
            || it.moment() == Moment::Caught
    })?;
    let jump =
        format!("{} in the `finally` block ({})", code(at.node().statement().text()), at.line());
    match (earlier.error(), earlier.moment()) {
        (Some(error), _) if is_jump => found!(
            Sure,
            "{jump} discarded the {} that was raised on {}: leaving `finally` that way swallows \
             the exception.",
            error.type_name(),
            earlier.origin().line()
        ),
        (_, Moment::Returned) if is_jump => found!(
            Sure,
            "`finally` always runs last, so {jump} overrides the `return` on {}, whose {} was \
             discarded.",
            earlier.line(),
            earlier.shown()
        ),
        _ => None,
    }
}

pub(super) fn nearby(at: At, question: At) -> Option<Finding> {
    at_event(at).or_else(|| {
        let block = at
            .node()
            .outwards()
            .find(|it| it.role == Role::Finally)
            .filter(|_| at.moment() == Moment::Bound)?;
        let returned = at.frame().returned().filter(|it| {
            it.id < at.id && !block.holds(it.node()) && it.is_prominent() && it.id < question.id
        })?;
        returned.source().filter(|it| it.is_same_variable(at))?;
        found!(
            Sure,
            "The `return` on {} had already evaluated its value, {}, before the `finally` block \
             ran. Rebinding {} there ({}) does not change what is returned.",
            returned.line(),
            returned.shown(),
            at.code(),
            at.line()
        )
    })
}
