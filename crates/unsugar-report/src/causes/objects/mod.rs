//! Objects: what is shared, what is copied, and what is changed in place.

mod cached_result;
mod changed_then_raised;
mod computed_earlier;
mod copy_changed;
mod default_not_stored;
mod in_place_returns_none;
mod live_view;
mod missing_return;
mod none_for_nothing;
mod only_rebound;
mod repeated_item;
mod result_dropped;
mod shallow_copy;
mod shared_object;
pub(super) mod sharing;
mod state_between_tests;
mod stored_then_changed;
mod yielded_again;

causes! {
    yielded_again: at_event,
    repeated_item: at_event,
    shallow_copy: at_event,
    cached_result: at_event,
    state_between_tests: at_event,
    shared_object: at_event,
    stored_then_changed: at_event,
    live_view: at_event,
    result_dropped: at_event nearby,
    in_place_returns_none: at_event,
    missing_return: at_event,
    none_for_nothing: at_event,
    only_rebound: at_event,
    copy_changed: at_event,
    default_not_stored: nearby,
    computed_earlier: at_event,
    changed_then_raised: in_operation,
}
