//! A default value is made once, when the `def` runs, and every call that leaves it out shares it.
//!
//! ```python
//! def add(item, basket=[]):
//!     basket.append(item)
//!     return basket
//! add("tea")
//! print(add("jam"))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let life = at.life().filter(|_| at.result().is_some_and(is_mutable))?;
    let default = life.sightings().take(3).find(|it| *it.role() == Role::Default)?;
    require(life.born().node().statement() == default.node().statement())?;
    let parameter = taken_by(at, default)?;
    let change = life.changes_before(at).take(24).find(|change| {
        change.changed(life).and_then(|it| taken_by(it, default)).is_some_and(|it| it != parameter)
    })?;
    found!(
        Sure,
        fix = default,
        "The default {default} of {parameter} is made once, when the `def` on {} runs, and not at \
         each call. So every call that leaves it out shares the same {}, and this one sees what \
         {} did to it through another call.",
        default.line(),
        literal(at.value().type_name()),
        change.cited()
    )
    .map(|it| it.about_sharing(life))
}

/// The parameter through which the default came to `event`.
fn taken_by<'t>(event: At<'t>, default: At) -> Option<At<'t>> {
    event.trail().find(|it| it.source().is_some_and(|it| it.id == default.id))
}
