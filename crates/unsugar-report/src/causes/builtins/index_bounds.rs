//! Indexes start at 0, a range or a slice stops before its end, and a negative index counts from
//! the back.
//!
//! ```python
//! days = ["mon", "tue"]
//! print(days[len(days)])
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    if at.builtin() == Some("range") {
        let ends: Vec<_> =
            at.arguments().map(|it| it.value().as_number()).collect::<Option<_>>()?;
        return match ends[..] {
            [start, stop] if start > stop => found!(
                Likely,
                "{} ({}) is empty: it counts up from {start}, and {stop} is below that. To count \
                 down, give a step of -1.",
                at.code(),
                at.line()
            ),
            [start, stop, ..] if start == 1.0 || stop == 0.0 => found!(
                Background,
                "{} ({}) stops before {stop}: the end of a range is excluded.",
                at.code(),
                at.line()
            ),
            _ => None,
        };
    }
    let (sequence, key) = at.pair().filter(|_| *at.kind() == Kind::Subscript)?;
    let length = sequence
        .value()
        .length()
        .filter(|_| sequence.value().container() != Some(Container::Dict))? as i64;
    let from = Some(key.origin()).filter(|it| it.place() != at.place());
    let is_negative_zero =
        |it: At| matches!(it.kind(), Kind::Unary(_)) && matches!(it.value(), Value::Int(0));
    match (key.value(), key.value().items()) {
        (&Value::Int(index), _) if at.raised("IndexError") && at.node().is_target() => found!(
            Sure,
            "{} has {}, and assigning to index {index} does not make it grow. `append` adds an \
             item.",
            sequence.code(),
            counted(length as usize, "item")
        ),
        (&Value::Int(index), _) if at.raised("IndexError") && index == length && length > 0 => {
            found!(
                Likely,
                fix = from,
                "{} has {}, with indexes from 0 to {}. {} is one past the end.",
                sequence.code(),
                counted(length as usize, "item"),
                length - 1,
                key.with_value()
            )
        }
        (&Value::Int(_), _) if at.raised("IndexError") => found!(
            Background,
            fix = sequence.origin(),
            "{} has {}, so it has no index {}.",
            sequence.with_value(),
            counted(length as usize, "item"),
            key.shown()
        ),
        (Value::Int(..0), _) if at.result().is_some() && !key.node().is_constant => found!(
            Likely,
            "The index {} is negative, which counts from the end, so {} wrapped round to {} and \
             raised nothing.",
            key.with_value(),
            at.code(),
            at.shown()
        ),
        (Value::Text(..), _) if at.raised("TypeError") => found!(
            Possible,
            fix = sequence.origin(),
            "{} is {}, not a dict, so it takes a number as its index, and not {}.",
            sequence.with_value(),
            sequence.a_type(),
            key.shown()
        ),
        (_, [..]) if key.operands().any(is_negative_zero) => found!(
            Sure,
            "In {} ({}), the bound is -0, which is just 0 and so the start of the sequence, not \
             its end. The slice gave {}.",
            at.code(),
            at.line(),
            at.shown()
        ),
        (_, [Value::Int(start), Value::Int(stop), Value::Int(..0)])
            if start < stop && *start >= 0 =>
        {
            found!(
                Sure,
                "With a negative step, {} starts at {start} and goes backwards, so it never \
                 reaches {stop} and is empty.",
                at.code()
            )
        }
        (_, [Value::Int(start), ..])
            if *start >= length && key.value().container() == Some(Container::Slice) =>
        {
            found!(
                Possible,
                "A slice past the end raises nothing, and is just empty: {} has {}.",
                sequence.code(),
                counted(length as usize, "item")
            )
        }
        _ => None,
    }
}
