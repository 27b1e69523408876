//! A copy of a container holds the very same objects as the original.
//!
//! ```python
//! board = [[0, 0], [0, 0]]
//! backup = board.copy()
//! board[0][0] = 1
//! print(backup)
//! ```

use super::sharing::{copied, the_change};
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let own = at.life().filter(|_| {
        at.result().is_some() && matches!(at.kind(), Kind::Name(_) | Kind::Attribute(_))
    })?;
    let inner = at
        .value()
        .parts()
        .chain(at.value().parts().flat_map(Value::parts))
        .filter(|it| is_mutable(it));
    let attribute = at
        .user()
        .filter(|it| it.object() == Some(at) && it.result().is_some_and(is_mutable))
        .map(At::value);
    inner.chain(attribute).take(40).find_map(|part| {
        let life = at.user().filter(|it| it.value().is_same(part)).unwrap_or(at).life_of(part)?;
        life.changes_before(at).take(8).find_map(|change| {
            // The containers that the change went through, from the inside out.
            let outer = |it: &At<'_>| it.trail().find_map(At::container).map(|it| it.0.id);
            let ways =
                std::iter::successors(change.changed(life), |it| outer(it).map(|id| at.run.at(id)));
            let (made, other) =
                ways.skip(1).take(4).filter(|it| it.life() != Some(own)).find_map(|other| {
                    let is_copy = |copy: Life<'_>, of: Life| {
                        copied(copy)
                            .filter(|it| it.1.life().is_some_and(|it| it.id == of.id))
                            .map(|it| it.0.id)
                    };
                    let both = || {
                        copied(own)?.1.life().and_then(|original| is_copy(other.life()?, original))
                    };
                    Some((
                        is_copy(own, other.life()?)
                            .or_else(|| is_copy(other.life()?, own))
                            .or_else(both)?,
                        other,
                    ))
                })?;
            let made = at.run.at(made);
            require(made.id < change.id && life.born().id < made.id)?;
            found!(
                Sure,
                fix = made,
                "{} ({}) makes a shallow copy: a new {}, but with the very same objects inside. \
                 So {} and {} share one inner {}, and the change by {} shows in both. \
                 `copy.deepcopy` copies those too.",
                made.code(),
                made.line(),
                literal(made.value().type_name()),
                at.code(),
                other.code(),
                literal(part.type_name()),
                the_change(change)
            )
            .map(|it| it.about_sharing(life))
        })
    })
}
