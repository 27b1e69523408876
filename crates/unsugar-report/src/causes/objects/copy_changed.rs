//! A slice, a copy or a freshly built result is a new object. Changing it leaves the original
//! alone.
//!
//! ```python
//! scores = [3, 1, 2]
//! scores[:2].sort()
//! print(scores)
//! ```

use super::sharing::{copied, derived, is_thrown_away, the_change};
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    first_of(at, &[thrown_away, gathered_keywords])
}

fn thrown_away(at: At) -> Option<Finding> {
    let life = at.life().filter(|_| at.result().is_some_and(is_mutable))?;
    derived(life, at).find_map(|copy| {
        let (made, _) = copied(copy).filter(|it| it.1.life() == Some(life))?;
        let change = copy.changes_before(at).next()?;
        require(is_thrown_away(copy, change) && change.user().is_none())?;
        let is_untouched = at.is_untouched(made, at);
        found!(
            Sure,
            fix = change,
            "{} changed a copy: {} makes a new {}, which was then thrown away. {}.",
            change.cited(),
            made.cited(),
            literal(made.value().type_name()),
            match is_untouched {
                true => format!("That left the original, {at}, unchanged"),
                false => format!("That change did not reach the original, {at}"),
            }
        )
    })
}

fn gathered_keywords(at: At) -> Option<Finding> {
    let life = at.life().filter(|_| at.result().is_some_and(|it| it.is_a("dict")))?;
    let mut unpacked = life.sightings_before(at).take(60).filter(|it| *it.role() == Role::Mapping);
    unpacked.find_map(|original| {
        let frame = original.operation()?.called()?;
        let gathered =
            frame.parameters().find(|it| *it.role() == Role::Parameter(Parameter::Keywords))?;
        let change = gathered.life()?.changes_before(at).next()?;
        require(at.is_untouched(original, at))?;
        found!(
            Likely,
            fix = change,
            "{} changed a copy: `**{}` of {frame} gathers the keywords into a new dict at each \
             call. So that change did not reach the original, {at}.",
            the_change(change),
            gathered.name()?
        )
    })
}
