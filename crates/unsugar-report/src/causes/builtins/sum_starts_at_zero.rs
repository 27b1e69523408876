//! `sum` starts from the integer 0.
//!
//! ```python
//! from datetime import timedelta
//! print(sum([timedelta(seconds=61), timedelta(seconds=59)]))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.builtin() == Some("sum") && at.raised("TypeError") && at.operands().len() == 2)?;
    let first = at
        .argument(0)?
        .value()
        .elements()
        .next()
        .or_else(|| Some(at.callbacks().next()?.value()))
        .filter(|it| it.as_number().is_none() && it.as_bool().is_none())?;
    let reflected = first
        .class()
        .filter(|it| it.method("__add__").is_some() && !it.has("__radd__"))
        .map(|it| format!(" `{}` has no `__radd__` for that.", it.name));
    found!(
        Sure,
        "`sum` starts from the int 0, so its first addition is 0 + {}.{} A second argument gives \
         it another start.",
        at.show(first),
        reflected.unwrap_or_default()
    )
}
