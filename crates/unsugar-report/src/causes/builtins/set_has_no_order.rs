//! A set keeps neither the order of its items nor their repeats.
//!
//! ```python
//! print(list({30, 8, 17}))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let set = walked(at).filter(|it| {
        matches!(it.value().container(), Some(Container::Set | Container::FrozenSet))
            && it.value().length() > Some(1)
    })?;
    let is_sorted = at.user().and_then(At::builtin) == Some("sorted");
    let is_indexed = || {
        let uses =
            at.life().into_iter().flat_map(|it| it.sightings().take(50)).filter_map(At::user);
        at.builtin().is_some()
            && at.life().is_some_and(|it| it.changes().len() == 0)
            && uses.filter(|it| *it.kind() == Kind::Subscript).any(At::is_prominent)
    };
    require((at.is_prominent() || is_indexed()) && !is_sorted)?;
    found!(
        if at.builtin() == Some("print") { Background } else { Possible },
        fix = set.origin(),
        "{set} is a set, which is unordered: it gives its items by their hashes, not in the order \
         in which they were added, and without duplicates. `dict.fromkeys` keeps the order."
    )
}

/// What it takes items from in their order.
fn walked(at: At) -> Option<At> {
    match at.builtin_name() {
        Some("list" | "tuple" | "enumerate" | "print" | "iter" | "join") => at.argument(0),
        Some("zip") => at.arguments().find(|it| it.value().is_a("set")),
        Some("pop") => at.method().map(|it| it.0),
        _ if at.moment() == Moment::Bound => {
            at.container().map(|it| it.0).filter(|it| !it.value().is_same(at.value()))
        }
        _ => None,
    }
}
