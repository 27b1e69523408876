//! An exception in a handler or a `finally` takes the place of the first, which is kept as its
//! context.
//!
//! ```python
//! try:
//!     {}["id"]
//! except KeyError as error:
//!     print("missing: " + error)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let earlier = at.error().filter(|_| at == at.question())?.as_exception()?.earlier.as_ref()?;
    let first = (0..at.id)
        .rev()
        .take(5000)
        .map(|id| at.run.at(id))
        .find(|it| it.error().is_some_and(|it| it.is_same(earlier)))?
        .origin();
    let is_cleanup = at.passage().any(|it| it.node().outwards().any(|it| it.role == Role::Finally));
    found!(
        if *at.kind() == Kind::Raise && !is_cleanup { Possible } else { Likely },
        fix = first,
        "This was raised {} an earlier exception, and replaces it. The original is {}, from {} \
         ({}).",
        if is_cleanup { "by a `finally` block, on the way out from" } else { "while handling" },
        literal(&at.run.show.error(earlier).to_string()),
        first.code(),
        first.line()
    )
}
