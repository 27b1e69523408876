//! Comparison: why two values are not equal, or are in that order.

mod compared_with_bool;
pub(super) mod difference;
mod equal_across_types;
mod equal_not_identical;
mod first_difference;
mod floats_nearly_equal;
mod not_a_number;
mod order_of_containers;
mod order_of_text;
pub(super) mod rounds;
mod text_nearly_equal;
mod types_differ;

causes! {
    not_a_number: in_operation at_event,
    types_differ: at_event,
    floats_nearly_equal: at_event,
    compared_with_bool: at_event,
    equal_not_identical: at_event,
    equal_across_types: at_event,
    text_nearly_equal: at_event,
    first_difference: at_event,
    order_of_text: at_event,
    order_of_containers: in_operation at_event,
}
