//! The events that decided that an event ran.

use super::{GUARD, Need, SOURCE, Walk, place};
use crate::run::At;
use rustc_hash::FxHashSet;
use unsugar_record::Moment;
use unsugar_record::outline::{Kind, Role, Syntax};

/// The test that chose the question or what raised, or a handler.
const DECISIVE_GUARD: u32 = 3;
/// A test that passed by a way out, or a jump that was taken.
const EXIT: u32 = 12;
/// The test that chose the call of this function.
const CALLERS_GUARD: u32 = 18;

impl<'t> Walk<'t> {
    pub(super) fn control(&mut self, event: At<'t>) {
        // Within a statement, its root speaks for all.
        let is_root = event.user().is_none_or(|user| {
            user.frame() != event.frame() || user.node().statement() != event.node().statement()
        });
        let is_chosen = matches!(event.role(), Role::Body | Role::Else | Role::Element)
            && event.moment() == Moment::Evaluated;
        let is_decisive =
            event == self.question || event.error().is_some() && event.source().is_none();
        if matches!(event.role(), Role::Parameter(_)) || !(is_root || is_chosen || is_decisive) {
            return;
        }
        match event.guard() {
            Some(guard) if is_decisive || guard.moment() == Moment::Caught => {
                self.add(guard, DECISIVE_GUARD);
            }
            Some(guard) => {
                self.add(guard, GUARD);
                self.end_of_loop(guard);
            }
            None if is_root => {
                let guard = event.frame().made_by().and_then(At::guard);
                guard.into_iter().for_each(|it| self.add(it, CALLERS_GUARD));
            }
            None => {}
        }
        if !is_root {
            return;
        }
        // Which function ran can be a choice too, as it is for a method or in a table.
        let callee = event.frame().made_by().and_then(At::callee);
        callee.into_iter().for_each(|it| self.add_for(Need::Identity, it, CALLERS_GUARD));
        if is_decisive
            || matches!(event.moment(), Moment::Returned | Moment::Left | Moment::Yielded)
        {
            self.skipped_exits(event, 8, EXIT);
            let jumps = event.frame().before(event).take(500).filter(|it| is_jump(*it));
            jumps.take(3).for_each(|it| self.add(it, EXIT));
        } else {
            self.skipped_exits(event, 2, EXIT + GUARD);
        }
        if event.error().is_some() {
            self.around_failure(event);
        }
    }

    /// What told a `for` that there were no more items, where that was watched.
    fn end_of_loop(&mut self, iterable: At<'t>) {
        let is_watched =
            *iterable.role() == Role::Iterable && iterable.value().container().is_none();
        let end = is_watched.then(|| iterable.loop_end()).flatten();
        let before = end.filter(|it| it.id < self.question.id);
        before.into_iter().flat_map(At::callbacks).for_each(|it| self.add(it, EXIT));
    }

    /// The latest tests before it that could have left the block.
    fn skipped_exits(&mut self, event: At<'t>, most: usize, further: u32) {
        let mut seen = FxHashSet::default();
        let exits = event.skips().filter(|(test, blocks)| {
            seen.insert(test.node().id) && blocks.iter().flat_map(|it| it.descendants()).any(leaves)
        });
        for (rank, (test, _)) in (0..).zip(exits.take(most)) {
            self.add(test, further + rank);
        }
    }

    fn around_failure(&mut self, event: At<'t>) {
        let passes = |it: &At| it.error().is_some() || it.moment() == Moment::Left;
        event.user().filter(passes).into_iter().for_each(|it| self.add(it, GUARD));
        // A `with` that raises by itself, as `pytest.raises` does, judges what its body did.
        if matches!(event.kind(), Kind::With { .. }) {
            let body = event.frame().before(event).take_while(|it| event.node().holds(it.node()));
            let body: Vec<_> = body.collect();
            let calls = body.iter().filter(|it| *it.kind() == Kind::Call);
            calls.take(4).for_each(|it| self.add(*it, SOURCE));
            let ran = body.last().map_or(event.id, |it| it.id)..event.id;
            let tests = ran.rev().map(|id| event.run.at(id)).filter(|it| skips_raise(*it));
            let mut seen = FxHashSet::default();
            tests.filter(|it| seen.insert(place(*it))).for_each(|it| self.add(it, SOURCE));
        }
    }
}

fn skips_raise(test: At) -> bool {
    let blocks = test.skipped().unwrap_or_default();
    blocks.iter().flat_map(|it| it.descendants()).any(|it| it.kind == Kind::Raise)
}

fn leaves(node: Syntax) -> bool {
    use Kind::{Break, Continue, Raise, Return, Yield, YieldFrom};
    matches!(node.kind, Return | Raise | Break | Continue | Yield | YieldFrom)
}

/// A passed assertion is one that could have been.
fn is_jump(event: At) -> bool {
    let is_asserted = event.node().parent().is_some_and(|it| it.kind == Kind::Assert);
    event.error().is_some()
        || matches!(event.kind(), Kind::Break | Kind::Continue)
        || event.truth().is_some() && is_asserted
}
