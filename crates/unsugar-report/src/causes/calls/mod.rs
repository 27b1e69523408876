//! Calls: which argument filled which parameter, and when.

mod all_branches_ran;
mod called_too_early;
mod decorator_order;
mod decorator_replaces;
mod default_made_earlier;
mod keyword_swallowed;
mod mutable_default;
mod not_called;
mod ran_at_definition;
mod wrong_arguments;
mod wrong_parameter;

causes! {
    mutable_default: at_event,
    wrong_arguments: at_event,
    not_called: at_event nearby,
    called_too_early: at_event nearby,
    all_branches_ran: at_event,
    default_made_earlier: at_event,
    wrong_parameter: at_event,
    keyword_swallowed: at_event,
    decorator_replaces: at_event,
    ran_at_definition: at_event,
    decorator_order: at_event,
}
