//! Assigning to a loop's variable changes neither the list nor the next round.
//!
//! ```python
//! recipe = [200, 50]
//! for amount in recipe:
//!     amount *= 2
//! print(recipe)
//! ```

use super::taking::walked;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    next_round(at).or_else(|| container_unchanged(at))
}

fn next_round(at: At) -> Option<Finding> {
    require(at.moment() == Moment::Bound && at.operand(Role::Iterable)?.value().is_a("range"))?;
    let assigned = at
        .bindings_before()
        .next()
        .filter(|it| it.user().is_none() && is_lost(*it, at.statement()))?;
    found!(
        Sure,
        fix = assigned,
        "{} has no effect on the loop: `for` takes the next item from its iterator, and rebinds \
         {at} to that at the start of each round. A `while` loop can skip ahead.",
        at.run.cited(assigned.statement())
    )
}

fn container_unchanged(at: At) -> Option<Finding> {
    require(at.result()?.container().is_some())?;
    at.lives().into_iter().take(8).find_map(|life| looped_over(life, at))
}

/// `life` is the container that `at` read, or one inside it.
fn looped_over(life: Life, at: At) -> Option<Finding> {
    let uses = life
        .sightings_before(at)
        .take(30)
        .flat_map(|it| std::iter::successors(Some(it), |it| it.user()).take(4));
    let mut loops =
        uses.filter(|it| *it.role() == Role::Iterable && it.node().has_parent(Kind::For));
    loops.find_map(|iterable| {
        let whole = Some(iterable.statement()).filter(|it| !it.holds(at.node()))?;
        require(iterable.builtin() != Some("range"))?;
        let container = walked(iterable).into_iter().find(|it| it.life() == Some(life))?;
        // A list's `+=` works in place, so it shows here as a change of an item.
        let mut touchable = iterable.rounds().take(1000).chain([at]);
        require(touchable.all(|it| it.is_untouched(iterable, at)))?;
        let is_unchanged = at.is_untouched(iterable, at.question());
        let mut rounds =
            iterable.frame().after(iterable).take(300).take_while(|it| whole.holds(it.node()));
        let assigned = rounds.find(|it| is_lost(*it, whole))?;
        found!(
            if assigned.user().is_none() { Sure } else { Possible },
            fix = assigned,
            "{} only rebinds the loop variable {assigned}. Nothing is written back to {}{}. Assign \
             by index or key, or build a new one.",
            at.run.cited(assigned.statement()),
            if at.life() == Some(life) && at.name().is_some() { at } else { container },
            when(is_unchanged, ", so that is unchanged")
        )
    })
}

/// Whether it rebinds a variable of the loop to a value that nothing reads, unless to print it.
fn is_lost(at: At, whole: Syntax) -> bool {
    let prints = |it: Syntax| it.child(Role::Callee).and_then(Syntax::name) == Some("print");
    matches!(at.moment(), Moment::Bound | Moment::Unbound)
        && at.user().is_none_or(|it| it.node().around().any(prints))
        && at.statement().kind != Kind::For
        && whole.holds(at.node())
        && whole.targets().iter().any(|it| it.kind == *at.kind())
}
