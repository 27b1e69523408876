//! A default value is evaluated once, when the `def` runs.
//!
//! ```python
//! rate = 2
//! def fee(amount, rate=rate): return amount * rate
//! rate = 5
//! print(fee(10))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let default = at.binding_default()?;
    let mut inside = default
        .frame()
        .before(default)
        .take_while(|it| default.node().holds(it.node()))
        .chain([default]);
    let change =
        inside.clone().filter(|it| it.result().is_some() && it.name().is_some()).find_map(|read| {
            let mut later = read.bindings().chain(
                read.object()
                    .and_then(At::life)
                    .into_iter()
                    .flat_map(|it| it.stores(read.name().unwrap_or_default())),
            );
            later
                .rfind(|it| {
                    default.id < it.id
                        && it.id < at.id
                        && !it.value().is_same(read.value())
                        && !it.node().statement().holds(default.node())
                })
                .map(|it| (read, it))
        });
    let rule = format!(
        "The default {} of {} was evaluated once, when the function was defined on {}, and not at \
         each call",
        default.code(),
        at.code(),
        default.line()
    );
    match change {
        Some((read, change)) => found!(
            Sure,
            fix = default,
            "{rule}. It is still {}, though {} became {} on {}.",
            default.shown(),
            read.code(),
            change.shown(),
            change.line()
        ),
        None if inside.any(|it| {
            *it.kind() == Kind::Call
                && it.builtin().is_none_or(|it| matches!(it, "next" | "len" | "input"))
        }) && !is_mutable(default.value()) =>
        {
            found!(
                Likely,
                fix = default,
                "{rule}. Every call that leaves it out gets that same {}.",
                default.shown()
            )
        }
        None => None,
    }
}
