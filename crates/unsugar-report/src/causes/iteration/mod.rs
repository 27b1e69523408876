//! Iteration: what a loop gets, and when a generator runs.

mod changed_while_looping;
mod dict_gives_keys;
mod file_position;
mod fresh_generator;
mod generator_returned;
mod iterable_evaluated_once;
mod loop_variable_assigned;
mod never_ran;
mod ran_late;
mod searched_iterator;
mod stop_iteration;
mod string_gives_characters;
mod taking;
mod unpacking_mismatch;
mod used_up;
mod yielded_whole;

causes! {
    searched_iterator: in_operation,
    file_position: at_event,
    used_up: at_event,
    never_ran: at_event nearby,
    ran_late: at_event nearby,
    fresh_generator: at_event,
    changed_while_looping: at_event,
    dict_gives_keys: at_event,
    string_gives_characters: at_event,
    loop_variable_assigned: at_event,
    iterable_evaluated_once: at_event,
    unpacking_mismatch: at_event,
    generator_returned: at_event nearby,
    stop_iteration: at_event nearby,
    yielded_whole: at_event,
}
