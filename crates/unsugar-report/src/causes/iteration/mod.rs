//! Iteration: what a loop gets, and when a generator runs.

mod changed_while_looping;
mod dict_gives_keys;
mod generator_returned;
mod loop_variable_assigned;
mod never_ran;
mod ran_late;
mod searched_iterator;
mod string_gives_characters;
mod unpacking_mismatch;
mod used_up;
mod yielded_whole;

causes! {
    searched_iterator: in_operation,
    used_up: at_event,
    never_ran: nearby at_event,
    ran_late: at_event,
    changed_while_looping: at_event,
    dict_gives_keys: at_event,
    string_gives_characters: at_event,
    loop_variable_assigned: at_event,
    unpacking_mismatch: at_event,
    generator_returned: at_event,
    yielded_whole: at_event,
}
