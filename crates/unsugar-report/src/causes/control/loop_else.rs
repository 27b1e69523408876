//! A loop's `else` runs whenever the loop ends without `break`.
//!
//! ```python
//! for title in ["Dune", "Emma"]:
//!     if title == "Emma":
//!         print("found")
//! else:
//!     print("not in stock")
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let block = at.node().outwards().find(|it| {
        it.role == Role::Else
            && it.parent().is_some_and(|it| matches!(it.kind, Kind::For | Kind::While))
    })?;
    let body = block.parent()?.child(Role::Body)?;
    let has_break = body.descendants().any(|it| it.kind == Kind::Break);
    let reason = if has_break {
        "No `break` of this loop ran"
    } else {
        "This loop has no `break`, so it always does"
    };
    found!(
        if has_break { Possible } else { Sure },
        fix = at.run.place(block),
        "The `else` on {} belongs to the loop, and runs whenever that ends without `break`, even \
         after no rounds at all. {reason}.",
        at.run.line(block)
    )
}
