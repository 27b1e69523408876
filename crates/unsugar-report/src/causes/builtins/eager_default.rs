//! The default of `get` or `setdefault` is an argument, so it is evaluated even when the key is
//! there.
//!
//! ```python
//! prices = {"tea": 3}
//! print(prices.get("tea", prices["other"]))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let is_default = |it: &Syntax| {
        let call = it.parent().filter(|call| {
            it.role == Role::Argument
                && call.children_as(Role::Argument).last() == Some(*it)
                && call.children().count() > 2
        });
        call.and_then(|it| it.child(Role::Callee)?.name()).is_some_and(|it| {
            matches!(it, "get" | "setdefault" | "getattr" | "next" | "pop" | "getenv")
        })
    };
    if let Some((mapping, "get")) = at.builtin_method().filter(|_| {
        at.result().is_some_and(Value::is_none)
            && at.argument(1).is_some_and(|it| !it.value().is_none())
    }) {
        return found!(
            Sure,
            "{} has the key {}, with the value None. `get` uses its default only for a key that \
             is missing.",
            mapping.code(),
            at.argument(0)?.shown()
        );
    }
    let has_effect = matches!(at.moment(), Moment::Stored | Moment::Bound)
        || at.error().is_some()
        || at.is_dropped();
    let ways = [at]
        .into_iter()
        .filter(|_| at.error().is_some())
        .chain(at.frame().outwards().take(3).filter_map(Frame::made_by));
    let (event, default) = ways
        .filter(|_| has_effect)
        .find_map(|it| Some((it, it.node().outwards().find(is_default)?)))?;
    found!(
        Likely,
        fix = event,
        "{} ({}) is an argument, so it is always evaluated before the call, even when the default \
         is not needed.",
        code(default.text()),
        event.line()
    )
}
