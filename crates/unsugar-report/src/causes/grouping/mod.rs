//! Grouping and truth: how the source is read, and what counts as true.

mod bare_alternative;
mod chain;
mod counts_as_false;
mod counts_as_true;
mod failed_case;
mod joined_strings;
mod literal_misread;
mod loose_pattern;
mod mistyped_operator;
mod operand_returned;
mod pattern_captures;
mod precedence;
mod trailing_comma;
mod tuple_without_comma;

causes! {
    precedence: at_event,
    chain: in_operation at_event,
    bare_alternative: at_event,
    trailing_comma: at_event,
    tuple_without_comma: at_event,
    joined_strings: at_event,
    pattern_captures: at_event,
    loose_pattern: at_event,
    counts_as_false: at_event,
    counts_as_true: at_event,
    operand_returned: at_event,
    mistyped_operator: at_event,
    literal_misread: at_event,
    failed_case: in_operation at_event,
}
