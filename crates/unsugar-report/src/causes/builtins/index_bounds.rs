//! Indexes start at 0, and a negative one counts from the back. A slice never raises.
//!
//! ```python
//! days = ["mon", "tue"]
//! print(days[len(days)])
//! ```

use crate::causes::prelude::*;
use unsugar_record::Unary;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (sequence, key) = at.pair().filter(|_| *at.kind() == Kind::Subscript)?;
    require(["list", "tuple", "str", "deque"].iter().any(|it| sequence.value().is_a(it)))?;
    let length = sequence.value().length().filter(|_| at.callbacks().len() == 0)?;
    let has = format!("{sequence} has {}", counted(length, "item"));
    match *key.value() {
        Value::Int(index) if at.raised("IndexError") => match at.node().statement().kind {
            Kind::Assign if at.node().is_target() => found!(
                Sure,
                "{has}, and assigning to index {index} does not make it grow. `append` adds an item."
            ),
            _ if index == length as i64 && length > 0 && !key.node().is_constant => found!(
                Likely,
                fix = key.distant_origin(),
                "{has}, with indexes from 0 to {}. {} is one past the end.",
                length - 1,
                key.with_value()
            ),
            _ => found!(
                Background,
                fix = sequence.origin(),
                "{has}, {}, and {}, so it has no index {index}.",
                sequence.shown(),
                if index < 0 {
                    "negative indexes count back from -1"
                } else {
                    "indexes start at 0"
                }
            ),
        },
        Value::Int(..0) if at.result().is_some() && !is_meant_negative(key) => found!(
            Likely,
            "The index {} is negative, which counts from the end, so {at} wrapped round to {} and \
             raised nothing.",
            key.with_value(),
            at.shown()
        ),
        Value::Text(..) if at.raised("TypeError") => found!(
            Possible,
            fix = sequence.origin(),
            "{} is {}, not a dict, so it takes a number as its index, and not {}.{}",
            sequence.with_value(),
            sequence.a_type(),
            key.shown(),
            sequence.whence()
        ),
        _ => slice(at, key, length),
    }
}

fn is_meant_negative(key: At) -> bool {
    key.origin().node().is_constant || key.node().text().starts_with('-')
}

fn slice(at: At, key: At, length: usize) -> Option<Finding> {
    at.result().filter(|_| *key.kind() == Kind::Slice)?;
    if key
        .operands()
        .any(|it| matches!((it.kind(), it.value()), (Kind::Unary(Unary::Negative), Value::Int(0))))
    {
        return found!(
            Sure,
            "In {}, the bound is -0, which is just 0 and so the start of the sequence, not its \
             end. The slice gave {}.",
            at.cited(),
            at.shown()
        );
    }
    let start = key.operand(Role::Bound(0))?.value().as_number()?;
    require(start >= length as f64 && at.value().length() == Some(0) && at.is_prominent())?;
    found!(
        Possible,
        "A slice past the end raises nothing, and is just empty: {} has {}.",
        at.object()?,
        counted(length, "item")
    )
}
