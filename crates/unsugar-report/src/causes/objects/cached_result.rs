//! A cache hands out the very object that it keeps, so a caller's change stays in it.
//!
//! ```python
//! from functools import cache
//! @cache
//! def defaults(): return {"retries": 3}
//! defaults()["retries"] = 0
//! print(defaults())
//! ```

use super::sharing;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let callee = at.callee().filter(|it| {
        at.result().is_some()
            && at.callbacks().next().is_none()
            && it
                .value()
                .class()
                .is_some_and(|it| it.package() == "functools" && it.has("cache_info"))
    })?;
    let definition = callee.binding().unwrap_or(at);
    let Some(shared) = sharing::of(at).next() else {
        let is_stream = at.value().class().is_some_and(|it| it.has("__next__"));
        return found!(
            if is_stream { Sure } else { Possible },
            fix = definition,
            "{} did not run: it is cached ({}), so this call on {} got the same object, {}, as an \
             earlier one with equal arguments.",
            callee.code(),
            definition.line(),
            at.line(),
            at.shown()
        );
    };
    found!(
        Sure,
        fix = shared.change,
        "{} is cached ({}), so each call gets the same {}, not a copy. The change by {} stayed in \
         the cache.",
        callee.code(),
        definition.line(),
        shared.type_name(),
        shared.the_change()
    )
    .map(|it| it.about_sharing(shared.life))
}
