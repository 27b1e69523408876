//! The lines of a slice that a person would look at first, each with what it did.

use super::deed::{deed, inputs};
use super::suspicion;
use crate::run::{At, Id, Run};
use crate::show::Place;
use crate::words::{grouped, plain, shortened};
use rustc_hash::FxHashMap;
use serde::Serialize;
use unsugar_record::outline::{Kind, Role};
use unsugar_record::{Moment, Shape};

/// The values that a line read are shown for as long as its text stays within this.
const WIDTH: usize = 60;

#[derive(Debug, Serialize)]
pub(crate) struct Entry {
    #[serde(flatten)]
    pub place: Place,
    pub source: String,
    pub text: String,
}

/// At most `most` entries, those of the `evidence` among them, and how many more there are.
pub(super) fn of<'t>(
    run: &'t Run<'t>,
    slice: &[(At<'t>, u32)],
    evidence: &[Id],
    most: usize,
) -> (Vec<Entry>, usize) {
    let Some(&(question, _)) = slice.first() else { return (Vec::new(), 0) };
    let mut lines = FxHashMap::<_, (i32, At)>::default();
    let ranked = suspicion::ranked(slice).into_iter().filter(|it| is_news(it.0));
    for (event, rank) in evidence.iter().map(|&id| (run.at(id), i32::MIN)).chain(ranked) {
        let line = (&*event.frame().file().path, event.line_number());
        let best = lines.entry(line).or_insert((rank, event));
        if rank < best.0 {
            *best = (rank, event);
        } else if event.moment() == Moment::Bound && event.operand(Role::Iterable) == Some(best.1) {
            // The round of a loop that mattered says more than its iterable.
            best.1 = event;
        }
    }
    let mut best: Vec<_> = lines.into_values().map(|(rank, event)| (rank, root(event))).collect();
    // The question's own line is shown above, and is repeated only for the values that it read.
    best.retain(|(_, event)| *event != root(question) || !inputs(*event).is_empty());
    best.sort_by_key(|(rank, event)| (*rank, std::cmp::Reverse(event.id)));
    let omitted = best.len().saturating_sub(most);
    best.truncate(most);
    best.sort_by_key(|(_, event)| event.id);
    (best.into_iter().map(|(_, event)| entry(event, question)).collect(), omitted)
}

/// False for what any reader knows: that a `def` defines and an `import` imports.
fn is_news(event: At) -> bool {
    let is_code = || {
        matches!(
            event.value().shape(),
            Shape::Function(_) | Shape::Class(_) | Shape::Module(_) | Shape::Builtin(..)
        )
    };
    match (event.moment(), event.node().statement().kind()) {
        (Moment::Entered | Moment::Shared | Moment::Ended, _) => false,
        (Moment::Left, _) => {
            !event.value().is_known() && event.user().and_then(At::source) == Some(event)
        }
        (_, Kind::Function(_) | Kind::Class(_)) => {
            event.node().outwards().any(|it| it.role == Role::Default) || event.error().is_some()
        }
        (_, Kind::Import { .. }) => !is_code(),
        _ => true,
    }
}

/// The last event on its line that it led to within its statement.
fn root<'t>(event: At<'t>) -> At<'t> {
    let is_above = |inner: At, outer: &At| {
        outer.frame() == inner.frame()
            && outer.node().statement() == inner.node().statement()
            && outer.line_number() == event.line_number()
            && inner.moment() != Moment::Bound
            && !(*inner.role() == Role::Iterable && outer.moment() == Moment::Bound)
            && !matches!(outer.moment(), Moment::Left | Moment::Ended)
            && !matches!(outer.kind(), Kind::Function(_) | Kind::Class(_))
    };
    // An argument's first user is the parameter that it filled.
    let user = |it: At<'t>| {
        it.user().and_then(|user| {
            if user.frame() == it.frame() { Some(user) } else { user.frame().made_by() }
        })
    };
    std::iter::successors(Some(event), |&it| {
        user(it).filter(|outer| outer.id > it.id && is_above(it, outer))
    })
    .last()
    .unwrap_or(event)
}

fn entry(event: At, question: At) -> Entry {
    let mut lines = event.frame().file().outline.text.split('\n');
    let source = lines.nth((event.line_number() as usize).saturating_sub(1)).unwrap_or_default();
    let mut text = if event == root(question) { String::new() } else { deed(event) };
    let mut separator = if text.is_empty() { "" } else { "; " };
    for input in inputs(event) {
        if text.is_empty() || text.chars().count() + input.chars().count() < WIDTH {
            text = format!("{text}{}{input}", std::mem::replace(&mut separator, ", "));
        }
    }
    if let Some(count @ 2..) = runs_so_far(event, question) {
        text = format!("{text} (×{})", grouped(count as u64));
    }
    Entry { place: event.place(), source: shortened(source.trim(), 200), text: plain(&text) }
}

/// How often it has run in its test or cell, unless some of that was dropped.
fn runs_so_far(event: At, question: At) -> Option<usize> {
    let is_like = |it: &At| it.moment() == event.moment() && it.section() == event.section();
    let runs = event.run.runs(event.node()).take_while(|it| it.id <= question.id).filter(is_like);
    event.run.is_whole(0, question.id).then(|| runs.count())
}
