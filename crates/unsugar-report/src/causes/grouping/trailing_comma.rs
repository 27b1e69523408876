//! A comma makes a tuple, with or without parentheses.
//!
//! ```python
//! fee = 9,
//! print(fee + 1)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let node = at.node();
    require(node.kind == Kind::Display(Container::Tuple) && at.result().is_some())?;
    require(
        !node.is_parenthesized && node.role == Role::Value && at.statement().targets().len() <= 1,
    )?;
    let (what, value) = (at.cited(), at.shown());
    if node.children().count() == 1 {
        return found!(
            Sure,
            "The trailing comma in {what} makes a tuple of one item, {value}. It is the comma that \
             makes a tuple, not parentheses."
        );
    }
    require(node.text().chars().all(|it| it.is_ascii_digit() || ",.".contains(it)))?;
    found!(
        Sure,
        "{what} is not one number: the comma makes a tuple, {value}. A number takes `_` between \
         thousands, and `.` before decimals."
    )
}
