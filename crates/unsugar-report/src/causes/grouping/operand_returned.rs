//! `and` and `or` give one of their operands, not True or False.
//!
//! ```python
//! cart, signed_in = [], True
//! print(cart and signed_in)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (word, stops_at) = match at.kind() {
        Kind::And => ("and", "false"),
        Kind::Or => ("or", "true"),
        _ => return None,
    };
    let decided = at
        .operands()
        .next_back()
        .filter(|_| at.result().is_some_and(|it| it.as_bool().is_none()) && at.is_prominent())?;
    let is_default = word == "or"
        && at.node().children().last()?.is_constant
        && !at.node().children().next()?.is_constant;
    found!(
        if is_default { Background } else { Likely },
        "`{word}` returns one of its operands, not a bool: the first that is {stops_at}, or else \
         the last. In {} ({}), that was {}.",
        at.code(),
        at.line(),
        decided.with_value()
    )
}
