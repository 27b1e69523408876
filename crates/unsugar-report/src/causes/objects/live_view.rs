//! A dict's `keys()`, `values()` and `items()` are views, which follow the dict as it changes.
//!
//! ```python
//! stock = {"tea": 1}
//! before = stock.keys()
//! stock["jam"] = 2
//! print(list(before))
//! ```

use super::sharing::the_change;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let made = at
        .result()
        .filter(|it| it.container() == Some(Container::View))
        .and(Some(at.origin()))
        .filter(|it| *it != at)?;
    let (dict, _) = made.builtin_method()?;
    let change = dict.life()?.changes_before(at).next().filter(|it| it.id > made.id)?;
    found!(
        Sure,
        fix = made,
        "{} ({}) is a live view of the dict, not a copy, so it shows the later change by {}. \
         `list(…)` would take a snapshot.",
        made.code(),
        made.line(),
        the_change(change)
    )
}
