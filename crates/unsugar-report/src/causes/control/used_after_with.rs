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
    let used = at.operands().chain(at.method().map(|it| it.0));
    let wrappers = used.clone().map(At::origin).filter(|it| is_closed && it.value().is_iterator());
    let (wrapper, bound) = used.map(|it| (None, it)).chain(wrappers.flat_map(wrapped)).find_map(
        |(wrapper, used)| {
            let is_given = |it: &At| matches!(it.statement().kind, Kind::With { .. });
            Some((wrapper, used.trail().filter(|it| it.moment() == Moment::Bound).find(is_given)?))
        },
    )?;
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
        "{bound} comes from the `with` block on {}, which had already ended. Most managers close \
         or remove what they gave when their block ends.{}",
        bound.line(),
        optional(wrapper, |it| format!(" {} is lazy, and reads only when asked.", it.cited()))
    )
}

fn wrapped(wrapper: At) -> impl Iterator<Item = (Option<At>, At)> {
    wrapper.operands().map(move |it| (Some(wrapper), it))
}
