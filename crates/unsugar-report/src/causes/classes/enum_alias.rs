//! Members of an Enum with equal values are one member, under the first name.
//!
//! ```python
//! from enum import Enum
//! class Level(Enum):
//!     LOW = 1
//!     MINOR = 1
//! print(Level.MINOR)
//! ```

use crate::causes::comparison::difference::are_equal;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let members = members(at, at.result()?.as_class().filter(|_| at.is_read())?)?;
    let read = at.user().and_then(At::attribute).map(|it| it.1);
    let (first, alias) = find_pair(&members, |first, alias| {
        are_equal(first.value(), alias.value()) && read.is_none_or(|it| alias.name() == Some(it))
    })?;
    found!(
        Sure,
        fix = alias,
        "{alias} ({}) has the same value as {first}, {}. In an Enum that makes it an alias: the \
         same member under a second name, which iteration leaves out.",
        alias.line(),
        first.shown()
    )
}

/// The assignments in the body of an Enum.
pub(super) fn members<'t>(at: At<'t>, class: &Class) -> Option<Vec<At<'t>>> {
    require(class.extends_from("enum", "Enum"))?;
    let body = at.run.definition_of(class)?.callbacks().next()?.frame();
    // That decides the values.
    require(body.events().all(|it| it.name() != Some("__new__")))?;
    let is_member = |it: &At| {
        let is_reserved = it
            .name()
            .is_some_and(|it| it.starts_with('_') && (it.ends_with('_') || it.contains("__")));
        it.moment() == Moment::Bound && it.node().statement().kind == Kind::Assign && !is_reserved
    };
    Some(body.events().filter(is_member).collect())
}
