//! A comma makes a tuple, with or without parentheses.
//!
//! ```python
//! fee = 9,
//! print(fee + 1)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let node = at.node();
    require(
        at.result().is_some()
            && node.kind == Kind::Display(Container::Tuple)
            && !node.is_parenthesized
            && node.role == Role::Value,
    )?;
    if node.children().count() == 1 {
        return found!(
            Sure,
            "The trailing comma in {} ({}) makes a tuple of one item, {}. It is the comma that \
             makes a tuple, not parentheses.",
            at.code(),
            at.line(),
            at.shown()
        );
    }
    require(
        node.text().chars().all(|it| it.is_ascii_digit() || ",.".contains(it))
            && node.statement().targets().len() <= 1,
    )?;
    found!(
        Sure,
        "{} ({}) is not one number: the comma makes a tuple, {}. A number takes `_` between \
         thousands, and `.` before decimals.",
        at.code(),
        at.line(),
        at.shown()
    )
}
