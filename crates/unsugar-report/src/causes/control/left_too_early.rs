//! A `return` or `break` in a loop ends it at once, and a `break` leaves only the innermost loop.
//!
//! ```python
//! def total(prices):
//!     due = 0
//!     for price in prices:
//!         due += price
//!         return due
//! print(total([3, 4]))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let is_return = at.moment() == Moment::Returned && *at.kind() == Kind::Return;
    let mut loops = at
        .node()
        .outwards()
        .take_while(|it| !matches!(it.kind, Kind::Function(_)))
        .filter(|it| matches!(it.kind, Kind::For | Kind::While));
    let inner = loops.next().filter(|_| is_return || *at.kind() == Kind::Break)?;
    if let Some(outer) = loops.next().filter(|_| !is_return) {
        let went_on = at
            .frame()
            .after(at)
            .take_while(|it| outer.holds(it.node()) && it.id <= at.question().id)
            .any(|it| inner.holds(it.node()) && it.moment() != Moment::Ended);
        return found!(
            Likely,
            "The `break` on {} leaves only the innermost loop ({}). The outer loop ({}) went on \
             with its next round.",
            at.line(),
            at.run.line(inner),
            at.run.line(outer)
        )
        .filter(|_| went_on);
    }
    let iterable = at.earlier(inner.child(Role::Iterable)?).next()?;
    require(iterable.rounds().count() == 1 && iterable.value().length().is_none_or(|it| it > 1))?;
    let always_leaves = |block: Syntax| {
        block.children().last().is_some_and(|it| matches!(it.kind, Kind::Return | Kind::Break))
    };
    let body = inner.child(Role::Body)?;
    let is_certain = always_leaves(body)
        || body
            .children()
            .last()?
            .children()
            .filter(|it| it.kind == Kind::Block)
            .filter(|it| always_leaves(*it))
            .count()
            > 1;
    found!(
        Sure,
        "{} ({}) is inside the loop, and ends it in its first round: only the first item of {} \
         was looked at. It may belong after the loop, with less indentation.",
        at.code(),
        at.line(),
        iterable.code()
    )
    .filter(|_| is_certain)
}

pub(super) fn nearby(at: At, _: At) -> Option<Finding> {
    at_event(at).filter(|_| *at.kind() == Kind::Break)
}
