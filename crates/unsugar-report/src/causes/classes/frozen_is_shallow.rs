//! A frozen dataclass or a tuple cannot be given other objects, but those that it has can change.
//!
//! ```python
//! from dataclasses import dataclass
//! @dataclass(frozen=True)
//! class Team:
//!     members: list
//! team = Team(["Ada"])
//! team.members.append("Bo")
//! print(team)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let part =
        at.method().map(|it| it.0).or(at.object().filter(|_| at.moment() == Moment::Stored))?;
    let whole = part.object()?;
    let class = whole.value().class()?;
    let kind = match class.is_dataclass() {
        true => class.method("__delattr__").map(|_| "a frozen dataclass")?,
        false => class.extends_builtin("tuple").then_some("a tuple")?,
    };
    require(part.life()?.changes().rev().take(200).any(|it| it == at))?;
    found!(
        Possible,
        "{whole} is {kind}, but its immutability is shallow: it only prevents assigning to its \
         own fields. {part} is a mutable {}, which {} changed in place.",
        literal(part.value().type_name()),
        at.cited()
    )
}
