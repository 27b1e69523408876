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
    require(at.result()?.as_bool().is_none() && at.is_prominent())?;
    let (first, last) = (at.operands().next()?, at.node().children().last()?);
    let is_default = word == "or" && !first.node().is_constant && first.value().as_bool().is_none();
    let certainty = match last.kind {
        _ if !is_default => Likely,
        Kind::Compare(_) | Kind::Not => Likely,
        Kind::Name(_) | Kind::Attribute(_) if !first.value().is_none() => Possible,
        _ => return None,
    };
    found!(
        certainty,
        "`{word}` returns one of its operands, not a bool: the first that is {stops_at}, or else \
         the last. In {}, that was {}.",
        at.cited(),
        at.operands().next_back()?.with_value()
    )
}
