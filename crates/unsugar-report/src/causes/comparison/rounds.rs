//! A test in a loop runs for each item, and the one that tells is seldom the last.

use crate::causes::prelude::*;

const MOST_RUNS: usize = 100;

/// What `detect` finds at an event, or else in an earlier round of the same `if` in a loop that is
/// over.
pub(in crate::causes) fn in_any_round(
    at: At,
    detect: fn(At) -> Option<Finding>,
) -> Option<Finding> {
    detect(at).or_else(|| {
        require(at.relation().is_some() || at.truth().is_some())?;
        let (test, repeats) =
            at.with_callers().find_map(|it| Some((it, it.node().loops().next()?)))?;
        // Where both branches assign, each round replaces what the earlier ones did.
        let replaces = test
            .statement()
            .children_as(Role::Else)
            .flat_map(Syntax::descendants)
            .any(|it| it.kind == Kind::Assign);
        require(test.statement().kind == Kind::If && !replaces)?;
        require(at.question().with_callers().all(|it| !repeats.holds(it.node())))?;
        let runs = at.run.runs(at.node()).rev().skip_while(|it| it.id >= at.id).take(MOST_RUNS);
        runs.take_while(|it| it.id > test.frame().first().id).find_map(|round| {
            let finding = detect(round).filter(|it| it.certainty <= Likely)?;
            Some(Finding { evidence: finding.evidence.or(Some(round.id)), ..finding })
        })
    })
}
