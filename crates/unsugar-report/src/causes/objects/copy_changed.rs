//! A slice, a copy or a freshly built result is a new object. Changing it leaves the original
//! alone.
//!
//! ```python
//! scores = [3, 1, 2]
//! scores[:2].sort()
//! print(scores)
//! ```

use super::sharing::{copied, derived};
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let life = at.life().filter(|_| at.result().is_some_and(is_mutable))?;
    derived(life, at).find_map(|copy| {
        let (made, _) = copied(copy).filter(|it| it.1.life() == Some(life))?;
        let change = copy.changes_before(at).next()?;
        // It counts only if nothing looks at the copy afterwards.
        require(copy.sightings().next_back()?.id <= change.id && change.user().is_none())?;
        found!(
            Sure,
            fix = change,
            "{} changed a copy: {} makes a new {}, which was then thrown away. That left the \
             original, {at}, unchanged.",
            change.cited(),
            made.cited(),
            literal(made.value().type_name())
        )
    })
}
