//! The tests that kept a variable or an object from being changed.

use crate::run::{At, Id};
use unsugar_record::Moment;
use unsugar_record::outline::{Kind, Role, Syntax};

/// How many places that write one name are looked at, and how many clauses around each.
const MOST_PLACES: usize = 40;
const MOST_CLAUSES: usize = 3;

/// Whether the variable or attribute is assigned to there, or may be changed in place.
fn is_written(name: Syntax) -> bool {
    let whole = name.parent().filter(|_| name.role == Role::Object);
    let is_dropped_call = |method: Syntax| {
        method.role == Role::Callee
            && method.outwards().nth(2).is_some_and(|it| it.kind == Kind::Expression)
    };
    name.is_target() && !matches!(name.role, Role::Parameter(_))
        || whole
            .is_some_and(|it| it.kind == Kind::Subscript && it.is_target() || is_dropped_call(it))
}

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
        .filter(|it| is_written(*it))
        .take(MOST_PLACES)
        .flat_map(of_place)
        .collect()
}
