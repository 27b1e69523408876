//! Control: which handler, branch or way out was taken.

mod caught;
mod cleanup_skipped;
mod error_kept;
mod error_not_raised;
mod exit_swallowed;
mod finally_overrides;
mod first_branch_wins;
mod jump_skips;
mod left_too_early;
mod loop_else;
mod not_caught;
pub(super) mod passed_by;
mod reset_each_round;
mod second_error;
mod separate_ifs;
mod tested_at_top;
mod used_after_with;
mod with_binds_enter;

causes! {
    exit_swallowed: in_operation at_event nearby,
    caught: at_event nearby,
    not_caught: at_event,
    finally_overrides: at_event nearby,
    cleanup_skipped: at_event nearby,
    error_kept: nearby,
    with_binds_enter: at_event,
    used_after_with: at_event,
    loop_else: at_event,
    left_too_early: at_event nearby,
    tested_at_top: at_event,
    jump_skips: nearby,
    reset_each_round: at_event,
    first_branch_wins: at_event,
    separate_ifs: at_event,
    error_not_raised: at_event nearby,
    second_error: at_event,
    passed_by:,
}

use crate::causes::prelude::*;

/// Whether leaving `block` from `node` passes a statement by.
fn skipped_rest(node: Syntax, block: Syntax) -> bool {
    let mut inside = node.around().take_while(|it| *it != block);
    inside.any(|it| it.role == Role::Statement && it.following().next().is_some())
}

/// The first of the clauses that is an `except` which names the class.
fn handler_for<'t>(class: &Class, clauses: impl Iterator<Item = Syntax<'t>>) -> Option<Syntax<'t>> {
    let names_it = |types: Syntax| types.descendants().any(|it| it.name() == Some(&class.name));
    clauses
        .filter(|it| it.kind == Kind::Handler)
        .find(|it| it.child(Role::Value).is_some_and(names_it))
}
