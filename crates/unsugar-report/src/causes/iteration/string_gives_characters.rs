//! A loop over a string gets its characters.
//!
//! ```python
//! teams = "ops"
//! print([team for team in teams])
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(
        at.moment() == Moment::Bound && at.binding().is_none() && at.value().length() == Some(1),
    )?;
    let text = at.operands().find(|it| {
        *it.role() == Role::Iterable && it.value().as_text().is_some_and(|it| it.len() > 1)
    })?;
    // A loop that is about characters says so.
    require(at.name().is_some_and(|name| {
        name.len() > 2 && !["char", "letter", "digit", "symbol"].iter().any(|it| name.contains(it))
    }))?;
    let origin = text.origin();
    found!(
        Likely,
        fix = origin,
        "{} is one string, {} (from {}), not a list. The loop on {} iterates over its characters, \
         so {} got one letter at a time.",
        text.code(),
        text.shown(),
        origin.line(),
        text.line(),
        at.code()
    )
}
