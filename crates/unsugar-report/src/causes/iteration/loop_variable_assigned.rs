//! Assigning to a loop's variable changes neither the list nor the next round.
//!
//! ```python
//! recipe = [200, 50]
//! for amount in recipe:
//!     amount *= 2
//! print(recipe)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    if at.moment() == Moment::Bound && at.node().statement().kind == Kind::For {
        let statement = at.node().statement();
        let assigned = at.bindings().rfind(|it| it.id < at.id).filter(|it| {
            statement.child(Role::Body).is_some_and(|body| body.holds(it.node()))
                && it.node().statement().kind != Kind::For
                && it.user().is_none()
        })?;
        require(at.operands().next()?.value().is_a("range"))?;
        return found!(
            Sure,
            fix = assigned,
            "{} ({}) has no effect on the loop: `for` takes the next item from its iterator, and \
             rebinds {} to that at the start of each round. A `while` loop can skip ahead.",
            code(assigned.node().statement().text()),
            assigned.line(),
            at.code()
        );
    }
    let life = at.life().filter(|_| at.result().is_some_and(|it| it.container().is_some()))?;
    let loops = life.sightings_before(at).take(100).filter_map(|seen| {
        std::iter::successors(Some(seen), |it| it.user())
            .take(3)
            .find(|it| *it.role() == Role::Iterable)
    });
    loops.into_iter().find_map(|iterable| {
        let statement =
            iterable.node().parent().filter(|it| it.kind == Kind::For && !it.holds(at.node()))?;
        let targets = statement.targets();
        let is_assignment = |it: &At| {
            matches!(it.moment(), Moment::Bound | Moment::Unbound)
                && it.node().statement() != statement
                && it.user().is_none()
                && targets.iter().any(|target| target.variable() == it.node().variable())
        };
        let assigned = iterable
            .frame()
            .after(iterable)
            .take_while(|it| statement.holds(it.node()))
            .take(2000)
            .find(is_assignment)?;
        require(life.changes_before(at).all(|it| it.id < iterable.id))?;
        found!(
            Sure,
            fix = assigned,
            "{} ({}) only rebinds the loop variable {}. Nothing is written back to {}, so that is \
             unchanged. Assign by index or key, or build a new one.",
            code(assigned.node().statement().text()),
            assigned.line(),
            assigned.code(),
            at.code()
        )
    })
}
