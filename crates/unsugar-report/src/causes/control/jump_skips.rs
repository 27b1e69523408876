//! `continue` skips the rest of the round, and `return` the rest of the function, the `else` of a
//! `try` included. `pass` skips nothing.
//!
//! ```python
//! kept = []
//! for amount in (5, -1):
//!     if amount < 0:
//!         pass
//!     kept.append(amount)
//! print(kept)
//! ```

use crate::causes::prelude::*;

pub(super) fn nearby(at: At, _: At) -> Option<Finding> {
    first_of(at, &[pass_goes_on, continue_skips_step, return_skips_else, unreachable])
}

fn pass_goes_on(at: At) -> Option<Finding> {
    let clause = at.node().parent().filter(|it| it.kind == Kind::If && at.truth() == Some(true))?;
    let body =
        clause.children().last().filter(|it| it.role == Role::Body && clause.role != Role::Elif)?;
    let (pass, next) = (body.children().next()?, clause.following().next()?);
    require(body.children().all(|it| it.kind == Kind::Pass))?;
    found!(
        Likely,
        fix = at.run.place(pass),
        "{at} was true, but `pass` ({}) does nothing, so the run went on to {}. To skip that takes \
         `continue` or `return`.",
        at.run.line(pass),
        at.run.line(next)
    )
}

fn continue_skips_step(at: At) -> Option<Finding> {
    let whole = at.node().loops().next().filter(|_| *at.kind() == Kind::Continue)?;
    let test = whole.child(Role::Test)?;
    let steps = |it: &Syntax| {
        let is_tested = |target: Syntax| test.descendants().any(|it| it.text() == target.text());
        matches!(it.kind, Kind::Augmented(_) | Kind::Assign)
            && it.child(Role::Target).is_some_and(is_tested)
    };
    let step = whole.child(Role::Body)?.children().filter(steps).find(|it| it.id > at.node().id)?;
    let target = step.child(Role::Target)?.text();
    require(
        whole
            .descendants()
            .all(|it| it.id > at.node().id || !it.is_target() || it.text() != target),
    )?;
    found!(
        Sure,
        "`continue` ({}) jumps straight back to the test of the `while`, so it skipped {}, which \
         updates {}.",
        at.line(),
        at.run.cited(step),
        code(target)
    )
}

fn return_skips_else(at: At) -> Option<Finding> {
    let body = at.node().parent().filter(|it| it.role == Role::Body && it.has_parent(Kind::Try))?;
    let block = body.parent()?.child(Role::Else).filter(|_| at.moment() == Moment::Returned)?;
    found!(
        Sure,
        "The `else` of a `try` ({}) runs only if the `try` block reaches its end, so the `return` \
         on {} skipped it.",
        at.run.line(block),
        at.line()
    )
}

fn unreachable(at: At) -> Option<Finding> {
    require(matches!(
        (at.kind(), at.moment()),
        (Kind::Return, Moment::Returned) | (Kind::Break | Kind::Continue, _)
    ))?;
    let next = at.node().following().next().filter(|it| it.role == Role::Statement)?;
    // A `yield` after a `return` makes an empty generator.
    require(next.descendants().all(|it| !matches!(it.kind, Kind::Pass | Kind::Yield)))?;
    found!(
        Likely,
        fix = at.run.place(next),
        "{} leaves its block at once, so the statement after it, {}, never runs.",
        at.cited(),
        at.run.cited(next)
    )
}
