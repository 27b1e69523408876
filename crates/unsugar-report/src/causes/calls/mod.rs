//! Calls: which argument filled which parameter, and when.

mod all_branches_ran;
mod called_too_early;
mod class_for_instance;
mod decorator_order;
mod decorator_replaces;
pub(super) mod default_made_earlier;
mod default_used;
mod eager_argument;
pub(super) mod endless_recursion;
mod keyword_swallowed;
pub(super) mod mismatch;
mod mutable_default;
mod not_called;
mod ran_at_definition;
mod runs_each_time;
mod self_argument;
mod star_argument;
mod wrong_arguments;
mod wrong_parameter;

causes! {
    mutable_default: at_event,
    class_for_instance: at_event,
    self_argument: at_event,
    star_argument: at_event,
    wrong_arguments: at_event,
    decorator_replaces: at_event,
    not_called: at_event nearby,
    called_too_early: at_event nearby,
    all_branches_ran: at_event,
    eager_argument: at_event,
    default_made_earlier: at_event,
    default_used: at_event,
    wrong_parameter: at_event,
    keyword_swallowed: at_event,
    runs_each_time: at_event,
    endless_recursion: at_event,
    ran_at_definition: at_event,
    decorator_order: at_event,
}
