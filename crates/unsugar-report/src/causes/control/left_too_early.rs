//! A `return`, `raise` or `break` in a loop ends it at once, and a `break` leaves only the innermost
//! loop.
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
    require(matches!(
        (at.kind(), at.moment()),
        (Kind::Return, Moment::Returned) | (Kind::Break | Kind::Raise, _)
    ))?;
    let inner = at.node().loops().next()?;
    in_first_round(at, inner)
        .or_else(|| inner_loop_only(at, inner))
        .or_else(|| in_place_of_continue(at, inner))
}

pub(super) fn nearby(at: At, _: At) -> Option<Finding> {
    at_event(at).filter(|it| *at.kind() == Kind::Break && it.certainty <= Likely)
}

fn in_first_round(at: At, inner: Syntax) -> Option<Finding> {
    let body = inner.child(Role::Body)?;
    require(always_leaves(body) && body.descendants().all(|it| it.kind != Kind::Continue))?;
    // An earlier `raise` is a check, and may be caught inside the loop.
    let is_last = body.children().last()?.holds(at.node());
    require(is_last || *at.kind() != Kind::Raise)?;
    if let Some(test) = inner.child(Role::Test) {
        return found!(
            if test.is_constant { Background } else { Sure },
            "{} is inside the loop, and ends it in its first round: {} was tested only once. It \
             may belong after the loop, with less indentation.",
            at.cited(),
            at.run.cited(test)
        );
    }
    let iterable = at.earlier(inner.child(Role::Iterable)?).next()?;
    require(
        iterable.rounds().nth(1).is_none() && iterable.value().length().is_none_or(|it| it > 1),
    )?;
    // `for first in items: return first` is meant.
    require(
        body.children().count() > 1
            || at.statement().parent() != Some(body)
            || at.source()?.binding().is_none(),
    )?;
    found!(
        Sure,
        "{} is inside the loop, and ends it in its first round: only the first item of {iterable} \
         was looked at. It may belong after the loop, with less indentation.",
        at.cited()
    )
}

fn always_leaves(block: Syntax) -> bool {
    block.children().last().is_some_and(|last| match last.kind {
        Kind::If if last.child(Role::Else).is_some() => {
            let elifs = last.children_as(Role::Elif).flat_map(Syntax::children);
            last.children().chain(elifs).filter(|it| it.kind == Kind::Block).all(always_leaves)
        }
        _ => matches!(last.kind, Kind::Return | Kind::Break | Kind::Raise),
    })
}

fn inner_loop_only(at: At, inner: Syntax) -> Option<Finding> {
    let outer = inner
        .loops()
        .next()
        .filter(|_| *at.kind() == Kind::Break && inner.child(Role::Else).is_none())?;
    let later = at.frame().after(at).skip(1).take(500);
    let mut later = later.take_while(|it| outer.holds(it.node()) && it.id <= at.question().id);
    require(later.any(|it| inner.holds(it.node())))?;
    found!(
        if inner.following().next().is_none() { Likely } else { Background },
        "The `break` on {} leaves only the innermost loop ({}). The outer loop ({}) went on with \
         its next round.",
        at.line(),
        at.run.line(inner),
        at.run.line(outer)
    )
}

fn in_place_of_continue(at: At, inner: Syntax) -> Option<Finding> {
    let (block, iterable) = (at.node().parent()?, at.earlier(inner.child(Role::Iterable)?).next()?);
    require(*at.kind() == Kind::Break && block.parent()?.following().next().is_some())?;
    require(
        iterable
            .life()
            .and_then(|it| it.changes_before(at).next())
            .is_none_or(|it| it.id < iterable.id),
    )?;
    let rounds = iterable.rounds().take(1000).count();
    let left =
        iterable.value().length()?.checked_sub(rounds).filter(|it| *it > 0 && rounds < 1000)?;
    found!(
        Possible,
        "The `break` on {} ends the whole loop, which left {} of {iterable} unseen. `continue` \
         skips one round only.",
        at.line(),
        counted(left, "item")
    )
}
