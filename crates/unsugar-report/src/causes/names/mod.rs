//! Names: which scope answered, and where a name was last bound.

mod builtin_shadowed;
mod class_scope;
mod fixed_locals;
mod global_for_parameter;
mod late_binding;
mod left_from_earlier_round;
mod local_hides_outer;
mod loop_variable_stays;
mod misspelt_name;
mod name_deleted;
mod name_reused;
mod not_yet_bound;
mod out_of_scope;
mod unbound_local;
mod unread_assignment;

causes! {
    unbound_local: at_event,
    name_deleted: at_event,
    fixed_locals: at_event,
    class_scope: at_event,
    not_yet_bound: at_event,
    out_of_scope: at_event,
    misspelt_name: at_event,
    local_hides_outer: at_event,
    late_binding: at_event,
    loop_variable_stays: at_event,
    left_from_earlier_round: at_event,
    builtin_shadowed: at_event,
    name_reused: at_event,
    global_for_parameter: at_event,
    unread_assignment: at_event,
}

use crate::causes::prelude::*;

/// Whether the code calls `locals` or `vars`, which read variables without naming them.
fn reads_unnamed(code: Syntax) -> bool {
    code.descendants()
        .any(|it| it.role == Role::Callee && matches!(it.name(), Some("locals" | "vars")))
}

/// The places that bind or delete the variable of an event.
fn targets_of(at: At) -> impl DoubleEndedIterator<Item = Syntax> + Clone {
    let places = at.run.named(at.name().unwrap_or_default());
    places.filter(move |it| it.kind == *at.kind() && it.is_in_file_of(at.node()) && it.is_target())
}
