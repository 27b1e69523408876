//! Walks back from an event to those that it depends on, the nearest first.
//!
//! A distance is not a count of steps. Handing a value on adds little to it and computing adds
//! more, so that the lines which decided something come before those which only carried it.

use super::difference::differing_parts;
use super::writes;
use crate::run::{At, Id, Life};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use unsugar_record::outline::{Kind, Role, Syntax};
use unsugar_record::{Moment, Shape, Value};

const MOST_EVENTS: usize = 6000;
/// A loop is folded: only this many runs of one node are followed.
const MOST_RUNS: u32 = 12;

/// The same value, before it was handed on.
const SOURCE: u32 = 1;
const OPERAND: u32 = 4;
/// What changed an object that is used whole, and each earlier place that did.
const CHANGE: u32 = 4;
const EARLIER_CHANGE: u32 = 2;
const CALLBACK: u32 = 3;
/// A test that chose this code, or passed by a write or a way out.
const GUARD: u32 = 10;
const SKIPPED_WRITE: u32 = 7;
const SKIPPED_EXIT: u32 = 12;
/// Which object or function it was, where its value is traced anyway.
const BYSTANDER: u32 = 22;
const CALLER: u32 = 18;

/// The events that `question` depends on, itself first, each with its distance.
pub(super) fn from(question: At) -> Vec<(At, u32)> {
    let run = question.run;
    let mut walk =
        Walk { question, queue: BinaryHeap::new(), distance: 0, whole: FxHashSet::default() };
    walk.add(question, 0);
    let (mut slice, mut seen) = (Vec::new(), FxHashSet::default());
    let mut runs = FxHashMap::<_, u32>::default();
    while let Some((Reverse(distance), id)) = walk.queue.pop().filter(|_| slice.len() < MOST_EVENTS)
    {
        let event = run.at(id);
        if !seen.insert(id) {
            continue;
        }
        let count =
            runs.entry((std::ptr::from_ref(event.node().get()), event.moment())).or_default();
        *count += 1;
        // What only hands a value on is followed however often, as through a deep recursion.
        let is_folded = *count > MOST_RUNS;
        walk.distance = distance;
        slice.push((event, distance));
        event
            .source()
            .into_iter()
            .for_each(|source| walk.add(source, if event.error().is_some() { 0 } else { SOURCE }));
        if !is_folded {
            walk.values(event);
            walk.control(event);
        }
    }
    slice
}

struct Walk<'t> {
    question: At<'t>,
    queue: BinaryHeap<(Reverse<u32>, Id)>,
    /// That of the event whose inputs are being added.
    distance: u32,
    /// The objects whose changes have been added, each with its latest change at the time.
    whole: FxHashSet<(u32, Id)>,
}

impl<'t> Walk<'t> {
    fn add(&mut self, event: At, further: u32) {
        self.queue.push((Reverse(self.distance + further), event.id));
    }

    fn values(&mut self, event: At<'t>) {
        let is_traced = event.source().is_some();
        let is_watched_call = event.called().is_some();
        let parts = differing_parts(event);
        parts.iter().for_each(|part| self.add(*part, 0));
        let operands = event.operands();
        // Of a long comprehension, the ends.
        let ends = operands
            .clone()
            .take(MOST_RUNS as usize * 2)
            .chain(operands.rev().take(MOST_RUNS as usize * 2));
        for operand in ends {
            let further = match (event.kind(), operand.role()) {
                (_, Role::Callee) if event.builtin_method().is_some() => 0,
                (_, Role::Callee) if event.method().is_some() && !is_watched_call => OPERAND,
                (_, Role::Callee) if event.error().is_some() && !is_watched_call => OPERAND,
                (_, Role::Callee | Role::Detail) => BYSTANDER,
                _ if is_watched_call => BYSTANDER,
                (_, Role::Object) if is_traced || event.moment() == Moment::Stored => {
                    BYSTANDER - OPERAND
                }
                (_, Role::Key) if is_traced => GUARD,
                _ if !parts.is_empty() => GUARD,
                _ if matches!(
                    event.moment(),
                    Moment::Tested | Moment::Returned | Moment::Yielded
                ) =>
                {
                    SOURCE
                }
                _ => OPERAND,
            };
            self.add(operand, further);
            if uses_whole(event, operand) && !is_watched_call {
                self.whole_value(operand, event, further);
            }
        }
        if let Some((receiver, _)) = event.method().filter(|_| !is_watched_call) {
            self.whole_value(receiver, event, OPERAND);
        }
        if event == self.question {
            self.whole_value(event, event, 0);
        }
        let mut places = FxHashSet::default();
        let callbacks = event
            .callbacks()
            .rev()
            .take(200)
            .filter(|it| places.insert(std::ptr::from_ref(it.node().get())));
        let is_bystander =
            |it: &At| is_traced && event.source() != Some(*it) || it.moment() == Moment::Entered;
        callbacks.for_each(|it| self.add(it, if is_bystander(&it) { BYSTANDER } else { CALLBACK }));
        if event.moment() != Moment::Stored
            && matches!(event.kind(), Kind::Name(_) | Kind::Attribute(_))
            && event.moment() != Moment::Bound
        {
            let since = event.binding().map_or(event.frame().first().id, |it| it.id);
            writes::skipped(event, since)
                .into_iter()
                .for_each(|test| self.add(test, SKIPPED_WRITE));
        }
    }

    /// What made `operand`, and the objects inside it, as they were at `then`.
    fn whole_value(&mut self, operand: At<'t>, then: At<'t>, further: u32) {
        let mut pending: Vec<(Life, &Value, u32)> =
            Vec::from_iter(operand.life().map(|life| (life, operand.value(), 0)));
        while let Some((life, value, depth)) = pending.pop() {
            let latest = life.changes_before(then).next().map_or(0, |it| it.id);
            if matches!(value.shape(), Shape::Class(_) | Shape::Module(_) | Shape::Function(_))
                || !self.whole.insert((life.id, latest))
            {
                continue;
            }
            let further = further + depth * EARLIER_CHANGE;
            let mut runs = FxHashMap::<_, u32>::default();
            for change in life.changes_before(then).take(2000) {
                let places = runs.len() as u32;
                let count = runs.entry(std::ptr::from_ref(change.node().get())).or_default();
                *count += 1;
                if *count <= MOST_RUNS / 2 {
                    self.add(
                        change,
                        further + CHANGE + EARLIER_CHANGE * places.min(6) + *count - 1,
                    );
                }
            }
            self.library_work(life, then, further);
            if depth > 0 && life.made().is_some() {
                self.add(life.born(), further + CHANGE);
            }
            let inside =
                value.parts().filter_map(|part| Some((operand.life_of(part)?, part, depth + 1)));
            pending.extend(inside.take(24));
        }
    }

    /// What a generator has run so far, and the calls whose effect on an object cannot be seen.
    fn library_work(&mut self, life: Life<'t>, then: At<'t>, further: u32) {
        if let Some(frame) = life.frame() {
            let is_telling = |it: &At| {
                matches!(
                    it.moment(),
                    Moment::Yielded | Moment::Tested | Moment::Returned | Moment::Left
                )
            };
            frame
                .before(then)
                .filter(is_telling)
                .take(MOST_RUNS as usize)
                .for_each(|it| self.add(it, further + CHANGE));
        }
        let uses = life.sightings_before(then).take(100).filter_map(|seen| {
            let call = seen
                .user()?
                .user()
                .filter(|call| call.method().is_some_and(|it| it.0 == seen) && call.id < then.id)?;
            let is_dropped = call.node().parent()?.kind == Kind::Expression;
            (is_dropped && seen.value().container().is_none() && call.called().is_none())
                .then_some(call)
        });
        uses.take(4).for_each(|call| self.add(call, further + GUARD));
    }

    fn control(&mut self, event: At<'t>) {
        // Within a statement, its root speaks for all.
        let is_root = event.user().is_none_or(|it| {
            it.frame() != event.frame() || it.node().statement() != event.node().statement()
        });
        let is_chosen = matches!(event.role(), Role::Body | Role::Else | Role::Element)
            && event.moment() == Moment::Evaluated;
        if !is_root && !is_chosen && event != self.question
            || matches!(event.role(), Role::Parameter(_))
        {
            return;
        }
        let is_fatal = event.error().is_some() && matches!(event.kind(), Kind::Raise);
        let guard = event.guard();
        guard.into_iter().for_each(|it| {
            self.add(it, if is_fatal || event == self.question { CALLBACK } else { GUARD })
        });
        if !is_root {
            return;
        }
        if let Some(call) = event.frame().made_by().filter(|_| guard.is_none()) {
            call.guard().into_iter().for_each(|it| self.add(it, CALLER));
        }
        if event.error().is_some() {
            event
                .user()
                .filter(|it| it.error().is_some() || it.moment() == Moment::Left)
                .into_iter()
                .for_each(|it| self.add(it, GUARD));
        }
        let is_outcome =
            matches!(event.moment(), Moment::Returned | Moment::Left | Moment::Yielded)
                || is_fatal
                || event == self.question;
        let leaves = |node: Syntax| {
            matches!(
                node.kind,
                Kind::Return
                    | Kind::Raise
                    | Kind::Break
                    | Kind::Continue
                    | Kind::Yield
                    | Kind::YieldFrom
            )
        };
        let mut tests = FxHashSet::default();
        let exits = event.skips().filter(|(test, _)| tests.insert(test.node().id));
        let exits =
            exits.filter(|(_, blocks)| blocks.iter().flat_map(|it| it.descendants()).any(leaves));
        for (index, (test, _)) in exits.take(if is_outcome { 8 } else { 2 }).enumerate() {
            self.add(test, SKIPPED_EXIT + index as u32 + if is_outcome { 0 } else { GUARD });
        }
        if is_outcome {
            let is_jump = |it: &At| {
                it.error().is_some()
                    || matches!(it.kind(), Kind::Break | Kind::Continue)
                    || it.truth().is_some()
                        && it.node().parent().is_some_and(|it| it.kind == Kind::Assert)
            };
            event
                .frame()
                .before(event)
                .take(500)
                .filter(is_jump)
                .take(3)
                .for_each(|it| self.add(it, SKIPPED_EXIT));
        }
        // A `with` that raises by itself, as `pytest.raises` does, judges what its body did.
        if event.error().is_some() && matches!(event.kind(), Kind::With { .. }) {
            let body = event.frame().before(event).take_while(|it| event.node().holds(it.node()));
            body.filter(|it| *it.kind() == Kind::Call).take(4).for_each(|it| self.add(it, SOURCE));
        }
    }
}

/// Whether what is inside the operand can have mattered, and not only which object it is.
fn uses_whole(event: At, operand: At) -> bool {
    match (event.moment(), event.kind()) {
        (Moment::Bound | Moment::Stored, _) => {
            event.container().is_some_and(|it| it.0 == operand)
                && event.binding().is_none()
                && *operand.role() == Role::Iterable
        }
        (Moment::Returned | Moment::Yielded, _)
        | (_, Kind::Attribute(_) | Kind::Display(_) | Kind::And | Kind::Or | Kind::Conditional) => {
            false
        }
        (_, Kind::Subscript) => event.source().is_none(),
        _ => *operand.role() != Role::Callee,
    }
}
