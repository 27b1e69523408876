//! Reading a missing key of a `defaultdict` adds it. `get` and `in` do not.
//!
//! ```python
//! from collections import defaultdict
//! visits = defaultdict(int)
//! if visits["Zoe"] > 5: pass
//! print(len(visits))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    if let Some((mapping, "get")) = at.builtin_method().filter(|it| {
        it.0.value().class().is_some_and(|it| it.has("__missing__")) && at.value().is_none()
    }) {
        return found!(
            Sure,
            "`get` does not call the default factory or `__missing__` of {}: only `[…]` does. So \
             it gave None for the missing key.",
            mapping.code()
        );
    }
    let mapping = at.object().filter(|it| {
        at.result().is_some()
            && *at.kind() == Kind::Subscript
            && it.value().class().is_some_and(|it| it.has("__missing__"))
    })?;
    let has_added = mapping.life()?.changes().any(|it| it == at);
    let is_filled = at.node().is_target()
        || *at.role() == Role::Object
            && at.user()?.user().is_some_and(|it| *it.kind() == Kind::Call)
        || at.life().is_some_and(|it| it.changes().len() > 0);
    require(has_added && !is_filled)?;
    found!(
        Sure,
        "{} is a defaultdict, so merely reading the missing key in {} ({}) called its factory and \
         inserted that key, with {}. `get` and `in` add nothing.",
        mapping.code(),
        at.code(),
        at.line(),
        at.shown()
    )
}
