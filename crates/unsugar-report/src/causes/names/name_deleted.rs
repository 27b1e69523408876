//! A name is gone after `del`, and after the `except` block that bound it.
//!
//! ```python
//! try:
//!     1 / 0
//! except ZeroDivisionError as error:
//!     pass
//! print(error)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let last = at.bindings_before().next().filter(|_| at.raised("NameError"))?;
    match last.statement().kind {
        Kind::Handler => found!(
            Sure,
            fix = last,
            "`except … as {}` ({}) deletes that name when its block ends, whatever it held before. \
             To keep the exception, assign it to another name.",
            last.node().text(),
            last.line()
        ),
        Kind::Delete => found!(
            Sure,
            fix = last,
            "{at} was deleted by `del` on {}, and has not been assigned since.",
            last.line()
        ),
        _ => None,
    }
}
