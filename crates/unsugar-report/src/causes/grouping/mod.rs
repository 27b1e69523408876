//! Grouping and truth: how the source is read, and what counts as true.

mod always_the_same;
mod annotation_only;
mod backslash_escape;
mod bare_alternative;
mod chain;
mod counts_as_false;
mod counts_as_true;
mod empty_braces;
mod failed_case;
mod joined_strings;
mod loose_pattern;
mod missing_f;
mod mistyped_operator;
mod operand_returned;
mod parentheses_call;
mod pattern_captures;
mod precedence;
mod short_circuit;
mod targets_in_order;
mod trailing_comma;
mod tuple_without_comma;

causes! {
    precedence: at_event,
    chain: in_operation at_event,
    bare_alternative: at_event,
    always_the_same: at_event,
    trailing_comma: at_event,
    tuple_without_comma: at_event,
    joined_strings: at_event,
    parentheses_call: at_event,
    pattern_captures: at_event,
    loose_pattern: at_event,
    counts_as_false: at_event,
    counts_as_true: at_event,
    operand_returned: at_event,
    short_circuit: at_event,
    mistyped_operator: at_event,
    annotation_only: at_event nearby,
    targets_in_order: at_event,
    empty_braces: at_event,
    missing_f: at_event,
    backslash_escape: at_event,
    failed_case: in_operation at_event,
}

use crate::causes::prelude::*;

/// The start of the string that a literal gave.
fn written_text(at: At<'_>) -> Option<&str> {
    match (at.kind(), at.result()?) {
        (Kind::Literal | Kind::JoinedStrings(_) | Kind::FormattedString, Value::Text(text, _)) => {
            Some(text)
        }
        _ => None,
    }
}
