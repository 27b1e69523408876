//! A slice, a copy or a freshly built result is a new object. Changing it leaves the original
//! alone.
//!
//! ```python
//! scores = [3, 1, 2]
//! scores[:2].sort()
//! print(scores)
//! ```

use super::sharing::{copied, the_change};
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let life = at.life().filter(|_| at.result().is_some_and(is_mutable))?;
    let users = life
        .sightings_before(at)
        .take(60)
        .filter_map(|it| it.user())
        .flat_map(|it| [Some(it), it.user()])
        .flatten();
    users
        .filter_map(|it| {
            it.life().filter(|copy| copied(*copy).is_some_and(|it| it.1.life() == Some(life)))
        })
        .find_map(|copy| {
            let (made, original) = copied(copy)?;
            let change = copy.changes_before(at).next()?;
            // It counts only if nothing looks at the copy afterwards.
            require(copy.sightings().all(|it| it.id <= change.id) && original.id < at.id)?;
            found!(
                Sure,
                fix = change,
                "{} changed a copy: {} ({}) makes a new {}, which was then thrown away. The \
                 original, {}, is unchanged.",
                the_change(change),
                made.code(),
                made.line(),
                literal(made.value().type_name()),
                at.code()
            )
        })
}
