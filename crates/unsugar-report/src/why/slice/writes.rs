//! The tests that kept a variable or an object from being changed.

use crate::run::{At, Id};
use unsugar_record::Moment;
use unsugar_record::outline::{Kind, Role, Syntax};

/// How many places that write one name are looked at, and how many clauses around each.
const MOST_PLACES: usize = 40;
const MOST_CLAUSES: usize = 3;

/// The tests and loops between `since` and `read` that passed by a write to what it reads.
pub(super) fn skipped<'t>(read: At<'t>, since: Id) -> Vec<At<'t>> {
    let (node, run) = (read.node(), read.run);
    let places = run.named(node.name().unwrap_or_default());
    let is_same = |place: &Syntax| match node.variable() {
        Some(variable) => {
            std::ptr::eq(place.outline, node.outline) && place.variable() == Some(variable)
        }
        None => place.variable().is_none(),
    };
    let is_local = node.variable().is_some_and(|it| it.owner == node.scope && it.owner != 0);
    let passed = |place: Syntax<'t>, head: Syntax<'t>| {
        let between =
            run.runs(head).rev().skip_while(|it| it.id >= read.id).take_while(|it| it.id > since);
        between.take(50).filter(|it| !is_local || it.frame() == read.frame()).find(|it| {
            match it.skipped() {
                Some(blocks) => blocks.iter().any(|block| block.holds(place)),
                None => {
                    it.moment() == Moment::Evaluated
                        && head.role == Role::Iterable
                        && it.rounds().next().is_none()
                }
            }
        })
    };
    let of_place = |place: Syntax<'t>| {
        let clauses = place
            .outwards()
            .take_while(|it| !matches!(it.kind, Kind::Function(_)))
            .filter(|it| matches!(it.kind, Kind::If | Kind::While | Kind::For));
        let heads = clauses.take(MOST_CLAUSES).flat_map(|it| {
            it.children().chain(it.children_as(Role::Elif).flat_map(Syntax::children))
        });
        let heads = heads.filter(|it| matches!(it.role, Role::Test | Role::Iterable));
        heads.filter_map(move |head| passed(place, head))
    };
    places
        .filter(is_same)
        .filter(|it| it.is_written())
        .take(MOST_PLACES)
        .flat_map(of_place)
        .collect()
}
