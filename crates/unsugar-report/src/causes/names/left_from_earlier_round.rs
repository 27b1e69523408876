//! A variable keeps its value from one round of a loop to the next, unless something assigns it.
//!
//! ```python
//! for score in (95, 40):
//!     if score > 90:
//!         badge = "gold"
//!     print(score, badge)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let binding = at.binding().filter(|it| at.is_read() && it.frame() == at.frame())?;
    let whole = at.node().loops().next().filter(|it| it.holds(binding.node()))?;
    let round = at.earlier(whole.targets().first().copied().or(whole.child(Role::Test))?).next()?;
    require(binding.statement().id < at.statement().id && binding.statement() != whole)?;
    match binding.statement().kind {
        Kind::Assign if binding.id < round.id => not_assigned(at, binding, round, whole),
        Kind::Augmented(_) if binding.node().loops().next() != Some(whole) => {
            not_reset(at, round, whole)
        }
        _ => None,
    }
}

fn not_assigned(at: At, binding: At, round: At, whole: Syntax) -> Option<Finding> {
    // A variable that starts before the loop is meant to be carried on.
    let is_state = super::targets_of(at).any(|it| !whole.holds(it));
    let mut since = at.frame().before(at).take(2000).take_while(|it| it.id > round.id);
    let has_begun = since.any(|it| it.statement() == binding.statement());
    found!(
        if is_state { Possible } else { Sure },
        fix = binding,
        "{} did not {} in this round of the loop, so {at} still has the old value, {}, left over \
         from a previous round. A loop does not reset its variables.",
        binding.cited(),
        if has_begun { "finish" } else { "run" },
        at.shown()
    )
}

fn not_reset(at: At, round: At, whole: Syntax) -> Option<Finding> {
    let mut earlier = at.bindings_before().take(500);
    let carried =
        earlier.clone().find(|it| it.id < round.id).filter(|it| whole.holds(it.node()))?;
    let start = earlier
        .find(|it| it.statement().kind == Kind::Assign)
        .filter(|it| !whole.holds(it.node()))?;
    found!(
        Possible,
        fix = start,
        "{} is outside the loop on {}, so {at} is not reset for each round. This one went on from \
         the {} that the previous round had left.",
        start.cited(),
        at.run.line(whole),
        carried.shown()
    )
}
