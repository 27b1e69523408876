//! Members of an Enum with equal values are one member, under the first name.
//!
//! ```python
//! from enum import Enum
//! class Level(Enum):
//!     LOW = 1
//!     MINOR = 1
//! print(Level.MINOR)
//! ```

use crate::causes::comparison::difference::looks_alike;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let class =
        at.result()?.as_class().filter(|it| it.extends_from("enum", "Enum") && at.is_read())?;
    let body = at.run.definition_of(class)?.callbacks().next()?.frame();
    let members: Vec<_> = body
        .events()
        .filter(|it| {
            it.moment() == Moment::Bound
                && it.node().statement().kind == Kind::Assign
                && it.value().object().is_none_or(|_| it.value().is_a("tuple"))
        })
        .collect();
    let (first, alias) = members.iter().enumerate().find_map(|(index, b)| {
        Some((*members[..index].iter().find(|a| looks_alike(a.value(), b.value()))?, *b))
    })?;
    let read = at.user().filter(|it| it.object() == Some(at)).and_then(At::name);
    require(read.is_none_or(|name| [first, alias].iter().any(|it| it.name() == Some(name))))?;
    found!(
        Sure,
        fix = alias,
        "{} ({}) has the same value as {}, {}. In an Enum that makes it an alias: the same member \
         under a second name, which iteration leaves out.",
        alias.code(),
        alias.line(),
        first.code(),
        first.shown()
    )
}
