//! Built-ins: what the built-in functions and containers do inside.

mod any_and_all;
mod base_type_returned;
mod conversion_fails;
mod default_inserted;
mod eager_default;
mod equal_keys;
mod hash_changed;
mod index_bounds;
mod key_missing;
mod list_methods;
mod ordering_fails;
mod override_bypassed;
mod partial_result;
mod rounding;
mod set_has_no_order;
mod shown_by_repr;
mod string_methods;
mod subclass_counts;
mod sum_starts_at_zero;
mod unhashable;

causes! {
    hash_changed: at_event,
    unhashable: at_event,
    equal_keys: at_event,
    default_inserted: at_event,
    shown_by_repr: at_event,
    ordering_fails: at_event,
    sum_starts_at_zero: at_event,
    any_and_all: at_event,
    rounding: at_event,
    string_methods: at_event,
    conversion_fails: at_event,
    list_methods: at_event,
    eager_default: at_event,
    index_bounds: at_event,
    key_missing: at_event,
    subclass_counts: at_event,
    override_bypassed: at_event,
    base_type_returned: at_event,
    set_has_no_order: at_event,
    partial_result: at_event,
}
