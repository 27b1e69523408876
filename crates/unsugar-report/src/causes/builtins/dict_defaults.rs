//! The default of `get` or `setdefault` is only for a missing key, and `get` asks no factory.
//!
//! ```python
//! options = {"colour": None}
//! print(options.get("colour", "blue"))
//! ```

use crate::causes::comparison::difference::{are_equal, looks_alike};
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (mapping, method) = at.builtin_method().filter(|it| it.0.value().is_a("dict"))?;
    let (key, result) = (at.argument(0)?, at.result()?);
    let has_key = mapping.value().elements().any(|it| are_equal(it, key.value()));
    let is_other = at.argument(1).is_some_and(|it| !it.value().is_same(result));
    match method {
        "get" if result.is_none() && is_other => found!(
            Sure,
            "{mapping} has the key {}, with the value None. `get` uses its default only for a key \
             that is missing.",
            key.shown()
        ),
        "get" if result.is_none() && mapping.value().has("__missing__") && !has_key => {
            mapping.value().all_items().filter(|_| at.is_prominent())?;
            found!(
                Likely,
                "`get` does not call the default factory or `__missing__` of {mapping}: only \
                 `[…]` does. So it gave None for the missing key."
            )
        }
        _ => None,
    }
}

pub(super) fn nearby(at: At, _: At) -> Option<Finding> {
    require(at.is_dropped() && at.builtin_method()?.1 == "setdefault")?;
    let given = at
        .argument(1)
        .filter(|it| !looks_alike(it.value(), at.value()) && it.value().truth() == Some(true))?;
    found!(
        Possible,
        "{} stored nothing: `setdefault` sets only a missing key, and this one had {} already, \
         which it kept in place of {}.",
        at.cited(),
        at.shown(),
        given.shown()
    )
}
