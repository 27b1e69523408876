//! The tests that kept a variable or an object from being changed.

use crate::run::{At, Id};
use unsugar_record::Moment;
use unsugar_record::outline::{Kind, Role, Syntax};

/// How many places that write one name are looked at, and how many clauses around each.
const MOST_PLACES: usize = 40;
const MOST_CLAUSES: usize = 3;

/// The tests and loops between `since` and `read` that passed by a write to what it reads, or by a
/// call of a function that has one.
pub(super) fn skipped<'t>(read: At<'t>, since: Id) -> Vec<At<'t>> {
    let (node, run) = (read.node(), read.run);
    let is_same = |place: &Syntax| match (node.variable(), place.variable()) {
        (Some(own), other) => place.is_in_file_of(node) && other == Some(own),
        (None, Some(global)) => {
            global.owner == 0 && read.object().is_some_and(|it| it.value().as_module().is_some())
        }
        (None, None) => true,
    };
    let is_local = node.variable().is_some_and(|it| it.owner == node.scope && it.owner != 0);
    let named = run.named(node.name().unwrap_or_default());
    let writes: Vec<_> =
        named.filter(|it| is_same(it) && it.is_written()).take(MOST_PLACES).collect();
    let functions =
        writes.iter().filter(|_| !is_local).filter_map(|it| it.scope_node(it.scope).name());
    let calls = functions.flat_map(|name| run.named(name)).filter(|it| it.role == Role::Callee);
    let passed = |place: Syntax<'t>, head: Syntax<'t>| {
        let between =
            run.runs(head).rev().skip_while(|it| it.id >= read.id).take_while(|it| it.id > since);
        let mut own = between.take(50).filter(|it| !is_local || it.frame() == read.frame());
        own.find(|it| passes_by(*it, place))
    };
    let places = writes.iter().copied().chain(calls.take(MOST_PLACES));
    places.flat_map(|place| heads(place).filter_map(move |head| passed(place, head))).collect()
}

/// The tests, iterables, `and`s and `or`s that decide whether `place` runs.
fn heads(place: Syntax) -> impl Iterator<Item = Syntax> {
    let clauses = place.around().filter(|it| matches!(it.kind, Kind::If | Kind::While | Kind::For));
    let parts = clauses
        .take(MOST_CLAUSES)
        .flat_map(|it| it.children().chain(it.children_as(Role::Elif).flat_map(Syntax::children)));
    let junctions = place.around().filter(|it| matches!(it.kind, Kind::And | Kind::Or));
    parts.filter(|it| matches!(it.role, Role::Test | Role::Iterable)).chain(junctions)
}

fn passes_by(head: At, place: Syntax) -> bool {
    let is_empty_loop = head.moment() == Moment::Evaluated
        && *head.role() == Role::Iterable
        && head.rounds().next().is_none();
    let mut skipped = head.skipped().into_iter().flatten().chain(head.cut_short());
    is_empty_loop || skipped.any(|it| it.holds(place))
}
