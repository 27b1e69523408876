//! Walks back from an event to those that it depends on, the nearest first.
//!
//! A distance is not a count of steps. Handing a value on adds little to it and computing adds
//! more, so that the lines which decided something come before those which only carried it.

mod control;
mod difference;
mod text;
mod values;
mod writes;

use crate::run::{At, Id};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use unsugar_record::outline::Node;

const MOST_EVENTS: usize = 6000;
/// A loop is folded: only this many runs of one node are followed.
const MOST_RUNS: usize = 12;

/// The same value, before it was handed on.
const SOURCE: u32 = 1;
/// A test that chose this code.
const GUARD: u32 = 10;

/// What each line that is nearer adds, beyond a few.
const NEARER_LINE: u32 = 7;
const FEW_LINES: usize = 8;

/// What the question needs of an event's value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Need {
    /// Only which object it is, since the part of it that matters is traced by itself.
    Identity,
    All,
}

struct Walk<'t> {
    question: At<'t>,
    queue: BinaryHeap<(Reverse<u32>, Id, Need)>,
    /// That of the event whose inputs are being added.
    distance: u32,
    /// The objects whose changes have been added, each with its latest change at the time.
    whole: FxHashSet<(u32, Id)>,
}

/// The events that `question` depends on, itself first, each with its distance.
pub(super) fn from(question: At) -> Vec<(At, u32)> {
    let mut walk =
        Walk { question, queue: BinaryHeap::new(), distance: 0, whole: FxHashSet::default() };
    walk.add(question, 0);
    let mut slice = Vec::new();
    let mut needs = FxHashMap::default();
    let mut runs = FxHashMap::<_, usize>::default();
    while slice.len() < MOST_EVENTS
        && let Some((Reverse(distance), id, need)) = walk.queue.pop()
    {
        let (event, before) = (question.run.at(id), needs.get(&id).copied());
        if before >= Some(need) {
            continue;
        }
        needs.insert(id, need);
        let count = runs.entry((place(event), event.moment(), need)).or_default();
        *count += 1;
        walk.distance = distance;
        slice.extend(before.is_none().then_some((event, distance)));
        // What only hands a value on is followed however often, as through a deep recursion.
        if let Some(source) = event.source() {
            walk.add_for(need, source, if event.error().is_some() { 0 } else { SOURCE });
        }
        if *count <= MOST_RUNS {
            walk.values(event, need);
            walk.control(event);
        }
    }
    slice
}

/// The same for causes. The more lines lie nearer, the less likely it is that this one explains it.
pub(super) fn crowded<'t>(slice: &[(At<'t>, u32)]) -> Vec<(At<'t>, u32)> {
    let mut lines = FxHashSet::default();
    let adjusted = slice.iter().map(|&(event, distance)| {
        lines.insert((&event.frame().file().path, event.line_number()));
        (event, distance.max(NEARER_LINE * lines.len().saturating_sub(FEW_LINES) as u32))
    });
    adjusted.collect()
}

impl Walk<'_> {
    fn add(&mut self, event: At, further: u32) {
        self.add_for(Need::All, event, further);
    }

    fn add_for(&mut self, need: Need, event: At, further: u32) {
        self.queue.push((Reverse(self.distance + further), event.id, need));
    }
}

/// Tells the nodes of all files apart.
fn place(event: At) -> *const Node {
    event.node().get()
}
