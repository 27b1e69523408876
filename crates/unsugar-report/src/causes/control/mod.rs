//! Control: which handler, branch or way out was taken.

mod caught;
mod cleanup_skipped;
mod error_not_raised;
mod exit_swallowed;
mod finally_overrides;
mod first_branch_wins;
mod left_too_early;
mod loop_else;
mod not_caught;
pub(super) mod passed_by;
mod reset_each_round;
mod second_error;
mod with_binds_enter;

causes! {
    exit_swallowed: in_operation at_event nearby,
    caught: at_event nearby,
    not_caught: at_event,
    finally_overrides: at_event nearby,
    cleanup_skipped: nearby,
    with_binds_enter: at_event,
    loop_else: at_event,
    left_too_early: at_event nearby,
    reset_each_round: at_event,
    first_branch_wins: at_event,
    error_not_raised: nearby at_event,
    second_error: at_event,
    passed_by:,
}
