//! A set keeps neither the order of its items nor their repeats.
//!
//! ```python
//! print(list({30, 8, 17}))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let is_ordered_use =
        matches!(at.builtin(), Some("list" | "tuple" | "zip" | "enumerate" | "print" | "iter"))
            || at.builtin_method().is_some_and(|it| it.1 == "join")
            || at.moment() == Moment::Bound;
    let set = at
        .operands()
        .chain(at.builtin_method().filter(|it| it.1 == "pop").map(|it| it.0))
        .find(|it| {
            it.value().container() == Some(Container::Set)
                && it.value().length() > Some(1)
                && (is_ordered_use || *it.role() == Role::Object)
        })?;
    require(
        at.moment() != Moment::Bound || *set.role() == Role::Iterable || at.binding().is_none(),
    )?;
    found!(
        if at.builtin() == Some("print") { Background } else { Possible },
        fix = set.origin(),
        "{} is a set, which is unordered: it gives its items by their hashes, not in the order in \
         which they were added, and without duplicates. `dict.fromkeys` keeps the order.",
        set.code()
    )
}
