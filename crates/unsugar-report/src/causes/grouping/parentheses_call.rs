//! Parentheses after any value call it, even where a comma or a `*` was meant.
//!
//! ```python
//! points = [(1, 2) (3, 4)]
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let callee = at.callee().filter(|_| at.raised("TypeError"))?;
    let missing = match callee.kind() {
        Kind::Display(Container::Tuple) => "A comma",
        Kind::Literal | Kind::Binary(_) if callee.value().as_number().is_some() => {
            "An operator such as `*`"
        }
        _ => return None,
    };
    found!(
        Sure,
        fix = callee,
        "{missing} is missing after {}, so Python takes the parentheses that follow for a call of \
         it.",
        callee.cited()
    )
}
