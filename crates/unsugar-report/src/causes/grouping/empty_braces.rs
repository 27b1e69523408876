//! `{}` is an empty dict, not a set.
//!
//! ```python
//! seen = {}
//! seen.add(3)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(
        *at.kind() == Kind::Display(Container::Dict)
            && at.value().length() == Some(0)
            && at.is_blamed(),
    )?;
    let question = Some(at.question()).filter(|it| !it.message().contains("unhashable"))?;
    let meets_set = question.operands().any(|it| it.value().container() == Some(Container::Set));
    require(
        meets_set || matches!(question.name(), Some("add" | "discard" | "union" | "intersection")),
    )?;
    found!(
        Sure,
        "`{{}}` ({}) makes an empty dict, not a set. An empty set is written `set()`.",
        at.line()
    )
}
