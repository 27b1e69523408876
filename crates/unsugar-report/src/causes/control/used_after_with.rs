//! When a `with` block ends, its manager closes or removes what it gave.
//!
//! ```python
//! with open(__file__) as source:
//!     pass
//! print(source.read())
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let is_closed = at.raised("Exception") && at.message().contains("closed");
    require(is_closed || at.raised("FileNotFoundError"))?;
    let mut used = at.operands().chain(at.method().map(|it| it.0)).flat_map(At::trail);
    let bound = used.find(|it| {
        it.moment() == Moment::Bound && matches!(it.statement().kind, Kind::With { .. })
    })?;
    let is_closing = |it: At| it.user().and_then(At::name) == Some("close");
    require(!bound.life().is_some_and(|it| it.sightings_before(at).take(100).any(is_closing)))?;
    let latest = bound.frame().before(at).next()?;
    require(
        !bound.statement().holds(latest.node())
            || latest.moment() == Moment::Ended && latest.node() == bound.statement(),
    )?;
    found!(
        if is_closed { Sure } else { Possible },
        fix = bound,
        "{bound} comes from the `with` block on {}, which had already ended. A manager closes or \
         removes what it gave when its block ends.",
        bound.line()
    )
}
