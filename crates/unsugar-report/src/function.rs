//! What each runtime function looks like in source.

use unsugar_record::{Comparison, Function};

/// The operator that stands between the function's two operands.
pub(crate) fn symbol(function: Function) -> Option<String> {
    let symbol = match function {
        Function::InPlace(operator) => return Some(format!("{}=", operator.symbol())),
        Function::Binary(operator) => operator.symbol(),
        Function::Compare(comparison) => comparison.symbol(),
        Function::Is | Function::MatchSingleton => "is",
        Function::IsNot => "is not",
        Function::MatchValue => Comparison::Eq.symbol(),
        _ => return None,
    };
    Some(symbol.to_owned())
}

/// Whether it stands for a statement, whose result is no news.
pub(crate) fn is_statement(function: Function) -> bool {
    use Function::*;
    matches!(function, SetAttr | SetItem | DelAttr | DelItem)
}

/// The call as it would be written in Python.
pub(crate) fn written(function: Function, operands: &[String]) -> String {
    use Function::*;
    match (function, operands, symbol(function)) {
        (_, [left, right], Some(symbol)) => format!("{left} {symbol} {right}"),
        (Contains, [container, item], _) => format!("{item} in {container}"),
        (Not, [operand], _) => format!("not {operand}"),
        (Truth, [operand], _) => format!("bool({operand})"),
        (GetItem | MatchItem, [object, key], _) => format!("{object}[{key}]"),
        (SetItem, [object, key, value], _) => format!("{object}[{key}] = {value}"),
        (GetAttr, [object, name], _) => format!("{object}.{}", name.trim_matches('\'')),
        (SetAttr, [object, name, value], _) => {
            format!("{object}.{} = {value}", name.trim_matches('\''))
        }
        (MatchSequence, [subject, length], _) => format!("{subject} is a sequence of {length}"),
        (MatchSequenceStar, [subject, least], _) => {
            format!("{subject} is a sequence of {least} or more")
        }
        (MatchMapping, [subject, least], _) => {
            format!("{subject} is a mapping of {least} or more")
        }
        (MatchKeys, [subject, keys @ ..], _) => {
            format!("values of {subject} at {}", keys.join(", "))
        }
        (MatchClass, [subject, class, ..], _) => format!("attributes of {subject} as {class}"),
        _ => format!("{function}({})", operands.join(", ")),
    }
}
