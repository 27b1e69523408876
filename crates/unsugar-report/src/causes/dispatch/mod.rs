//! Dispatch: which special methods an operator asked.

mod ambiguous_element;
mod array_has_no_truth;
mod bitwise_on_truth;
mod class_not_instance;
mod compared_by_identity;
mod division;
mod iterated_by_index;
mod library_decides;
mod method_decided;
mod method_raised;
mod misnamed_special;
mod missing_reflected;
mod no_order;
mod no_such_protocol;
mod not_short_circuit;
mod operand_changed;
mod percent_format;
mod protocol;
mod reflected_answered;
mod sequence_arithmetic;
mod special_on_instance;
mod unsupported_operands;
mod what_in_searches;

causes! {
    ambiguous_element: in_operation,
    library_decides: in_operation,
    special_on_instance: at_event,
    class_not_instance: at_event,
    misnamed_special: at_event,
    missing_reflected: in_operation,
    reflected_answered: in_operation,
    no_order: in_operation,
    percent_format: in_operation,
    unsupported_operands: in_operation,
    sequence_arithmetic: in_operation,
    division: in_operation,
    bitwise_on_truth: in_operation at_event,
    not_short_circuit: at_event,
    compared_by_identity: at_event,
    method_decided: at_event,
    method_raised: at_event,
    operand_changed: at_event,
    what_in_searches: in_operation,
    iterated_by_index: at_event,
    no_such_protocol: at_event,
    array_has_no_truth: at_event,
}
