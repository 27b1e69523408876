//! `sum` starts from the integer 0.
//!
//! ```python
//! from datetime import timedelta
//! print(sum([timedelta(seconds=61), timedelta(seconds=59)]))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.builtin() == Some("sum") && at.raised("TypeError"))?;
    let (_, items) = at.pair().filter(|_| at.message().contains("'int' and"))?;
    let first = items.value().elements().chain(at.callbacks().map(At::value)).next()?;
    require(at.message().ends_with(&format!("{}'", first.type_name())) && !first.is_none())?;
    let advice = match first.class() {
        _ if first.is_a("str") => {
            "Convert strings to numbers first, or use `join` for text".to_owned()
        }
        Some(class) if class.method("__add__").is_some() && !class.has("__radd__") => {
            format!(
                "`{}` has no `__radd__` for that. A second argument gives `sum` another start",
                class.name
            )
        }
        _ => "A second argument gives it another start".to_owned(),
    };
    found!(
        Sure,
        "`sum` starts from the int 0, so its first addition is 0 + {}. {advice}.",
        at.show(first)
    )
}
