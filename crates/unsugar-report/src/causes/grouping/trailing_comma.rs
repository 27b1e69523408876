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
    // `3,4` may be a point, unless it is calculated with.
    let is_grouped = node
        .children()
        .skip(1)
        .all(|it| it.text().split('.').next().is_some_and(|it| it.len() == 3));
    let is_calculated = |it: At| {
        it.user().is_some_and(|it| matches!(it.kind(), Kind::Binary(_) | Kind::Augmented(_)))
            && it.origin() == at
    };
    let mut later = (at.id..=at.question().id).take(2000).map(|id| at.run.at(id));
    require(is_grouped || at.is_blamed() || later.any(is_calculated))?;
    found!(
        Sure,
        "{what} is not one number: the comma makes a tuple, {value}. A number takes `_` between \
         thousands, and `.` before decimals."
    )
}
