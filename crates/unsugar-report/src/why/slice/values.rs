//! The events that gave an event the values it used.

use super::difference::differing;
use super::{GUARD, MOST_RUNS, Need, SOURCE, Walk, place, text, writes};
use crate::run::{At, Life};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Reverse;
use unsugar_record::outline::{Kind, Role};
use unsugar_record::{Moment, Shape};

const OPERAND: u32 = 4;
/// What changed an object that is used whole, and each earlier place that did.
const CHANGE: u32 = 4;
const EARLIER_CHANGE: u32 = 2;
const CALLBACK: u32 = 3;
/// A test that passed by a write.
const SKIPPED_WRITE: u32 = 7;
/// Which object or function it was, where the value is traced anyway.
const BYSTANDER: u32 = 20;

/// Beyond this, nothing is searched for.
const FAR: u32 = 40;

const MOST_CALLBACKS: usize = 200;
const MOST_CHANGES: usize = 2000;
const MOST_PARTS: usize = 24;

impl<'t> Walk<'t> {
    pub(super) fn values(&mut self, event: At<'t>, need: Need) {
        let is_read = matches!(event.kind(), Kind::Name(_) | Kind::Attribute(_))
            && !matches!(event.moment(), Moment::Bound | Moment::Stored);
        if is_read {
            let since = event.binding().map_or(event.frame().first().id, |it| it.id);
            writes::skipped(event, since).into_iter().for_each(|it| self.add(it, SKIPPED_WRITE));
        }
        if need == Need::Identity && makes_container(event) {
            return;
        }
        self.operands(event, need);
        self.callbacks(event);
        if let Some((receiver, _)) = event.method().filter(|_| event.called().is_none()) {
            self.contents(receiver, event, OPERAND);
        }
        if event.source().is_none() {
            self.through_library(event);
        } else if let Some(list) = event.object().and_then(At::life) {
            // Which item has an index depends on how the list was last sorted.
            let mut changes = list.changes_before(event).take(20);
            let sort = changes.find(|it| it.builtin_name() == Some("sort"));
            sort.into_iter().for_each(|it| self.add(it, GUARD));
        }
        if event.node().statement() == self.question.node().statement() {
            for (rank, piece) in (0..).zip(text::at_difference(event)) {
                self.queue.push((Reverse(rank), piece.id, Need::All));
            }
        }
        if event == self.question {
            self.contents(event, event, 0);
        }
    }

    fn operands(&mut self, event: At<'t>, need: Need) {
        let differing = differing(event);
        differing.iter().for_each(|it| self.add(it.part, 0));
        // Of a long comprehension, the ends.
        let (all, most) = (event.operands(), 2 * MOST_RUNS);
        for operand in all.clone().take(most).chain(all.rev().take(most)) {
            let (need, further) = match differing.iter().find(|it| it.whole == operand) {
                _ if event.source() == Some(operand) => (need, SOURCE),
                Some(side) if side.is_all_that_matters => (Need::Identity, GUARD),
                Some(_) => (Need::All, GUARD),
                None => bearing(event, operand),
            };
            self.add_for(need, operand, further);
            if need == Need::All && uses_contents(event, operand) {
                self.contents(operand, event, further);
            }
        }
    }

    /// What a library had been given, which it has now handed to the program.
    fn through_library(&mut self, event: At<'t>) {
        match event.role() {
            Role::Parameter(_) => {
                let call = event.frame().made_by().filter(|it| it.called() != Some(event.frame()));
                call.into_iter().for_each(|it| self.add(it, GUARD));
            }
            _ if event.called().is_none() && self.distance < FAR => {
                text::writes_behind(event).into_iter().for_each(|it| self.add(it, OPERAND));
            }
            _ => {}
        }
    }

    /// The latest way out of each function that ran for it.
    fn callbacks(&mut self, event: At<'t>) {
        let mut places = FxHashSet::default();
        let latest = event.callbacks().rev().take(MOST_CALLBACKS);
        for end in latest.filter(|it| !only_words(event, *it) && places.insert(place(*it))) {
            match event.source() {
                Some(source) if source == end => {}
                None if end.moment() != Moment::Entered => self.add(end, CALLBACK),
                _ => self.add(end, BYSTANDER),
            }
        }
    }

    /// What made `operand`, and the objects inside it, as they were at `then`.
    fn contents(&mut self, operand: At<'t>, then: At<'t>, further: u32) {
        let mut pending = Vec::from_iter(operand.life().map(|life| (life, operand.value(), 0)));
        while let Some((life, value, depth)) = pending.pop() {
            let latest = life.changes_before(then).next().map_or(0, |it| it.id);
            let is_code =
                matches!(value.shape(), Shape::Class(_) | Shape::Module(_) | Shape::Function(_));
            if is_code || !self.whole.insert((life.id, latest)) {
                continue;
            }
            let further = further + depth * EARLIER_CHANGE;
            self.changes(life, then, further + CHANGE);
            self.generated(life, then, further + CHANGE);
            self.library_calls(life, then, further + GUARD);
            if let Some(made) = life.made().filter(|_| depth > 0) {
                self.add(made, further + CHANGE);
            }
            let inside = value.parts().filter_map(|it| Some((operand.life_of(it)?, it, depth + 1)));
            pending.extend(inside.take(MOST_PARTS));
        }
    }

    fn changes(&mut self, life: Life<'t>, then: At<'t>, further: u32) {
        let mut runs = FxHashMap::<_, u32>::default();
        for change in life.changes_before(then).take(MOST_CHANGES) {
            let later_places = (runs.len() as u32).min(6);
            let later_runs = runs.entry(place(change)).or_default();
            if (*later_runs as usize) < MOST_RUNS / 2 {
                self.add(change, further + EARLIER_CHANGE * later_places + *later_runs);
            }
            *later_runs += 1;
        }
    }

    /// What a generator has run so far.
    fn generated(&mut self, life: Life<'t>, then: At<'t>, further: u32) {
        use Moment::{Left, Returned, Tested, Yielded};
        let events = life.frame().into_iter().flat_map(|frame| frame.before(then));
        let telling = events.filter(|it| matches!(it.moment(), Yielded | Tested | Returned | Left));
        telling.take(MOST_RUNS).for_each(|it| self.add(it, further));
    }

    /// The calls of its methods that were made for their effect, which cannot be seen.
    fn library_calls(&mut self, life: Life<'t>, then: At<'t>, further: u32) {
        let opaque = life.sightings_before(then).take(100);
        let calls = opaque.filter(|it| it.value().container().is_none()).filter_map(|seen| {
            let call = seen.user()?.user().filter(|it| it.id < then.id && it.is_dropped())?;
            (call.method()?.0 == seen && call.called().is_none()).then_some(call)
        });
        calls.take(4).for_each(|call| self.add(call, further));
    }
}

fn makes_container(event: At) -> bool {
    let is_class = |callee: At| callee.value().as_class().is_some_and(|it| !it.is_builtin);
    matches!(event.kind(), Kind::Display(_) | Kind::Comprehension(..))
        || event.callee().is_some_and(is_class)
}

/// How an operand bears on its event, and how much further away that puts it.
fn bearing(event: At, operand: At) -> (Need, u32) {
    let is_traced = event.source().is_some();
    match (event.moment(), operand.role()) {
        // Its parameters lead to the arguments that mattered.
        _ if event.called().is_some() => (Need::Identity, BYSTANDER),
        (_, Role::Callee) if event.builtin_method().is_some() => (Need::All, 0),
        (_, Role::Callee) if event.method().is_some() || event.error().is_some() => {
            (Need::All, OPERAND)
        }
        (_, Role::Callee | Role::Detail) => (Need::All, BYSTANDER),
        (Moment::Stored, Role::Object) => (Need::Identity, BYSTANDER),
        (_, Role::Object) if is_traced => (Need::Identity, BYSTANDER),
        (_, Role::Key) if is_traced => (Need::All, GUARD),
        (Moment::Tested | Moment::Returned | Moment::Yielded, _) => (Need::All, SOURCE),
        _ => (Need::All, OPERAND),
    }
}

/// Whether what is inside the operand can have mattered, and not only which object it is.
fn uses_contents(event: At, operand: At) -> bool {
    match (event.moment(), event.kind()) {
        (Moment::Bound | Moment::Stored, _) => {
            *operand.role() != Role::Object && event.source().is_none()
                || *operand.role() == Role::Iterable && event.binding().is_none()
        }
        (Moment::Returned | Moment::Yielded, _)
        | (_, Kind::Attribute(_) | Kind::Display(_) | Kind::And | Kind::Or | Kind::Conditional) => {
            false
        }
        (_, Kind::Subscript) => event.source().is_none(),
        _ => *operand.role() != Role::Callee,
    }
}

/// Whether a function ran only for the message of a failed assertion.
fn only_words(event: At, end: At) -> bool {
    match (event.kind(), end.frame().name()) {
        (Kind::Assert, name) => !matches!(name, "__bool__" | "__len__"),
        (_, name) => event.raised("AssertionError") && matches!(name, "__repr__" | "__str__"),
    }
}
