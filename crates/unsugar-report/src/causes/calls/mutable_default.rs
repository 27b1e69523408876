//! A default value is made once, when the `def` runs, and every call that leaves it out shares it.
//!
//! ```python
//! def add(item, basket=[]):
//!     basket.append(item)
//!     return basket
//! add("tea")
//! print(add("jam"))
//! ```

use crate::causes::objects::sharing::the_change;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let life = at.life().filter(|_| at.result().is_some_and(is_mutable))?;
    let default = life.sightings().take(3).find(|it| {
        *it.role() == Role::Default && life.born().node().statement() == it.node().statement()
    })?;
    let taken_by =
        |event: At<'_>| event.trail().find(|it| it.source() == Some(default)).map(|it| it.id);
    let parameter = at.run.at(taken_by(at)?);
    let change = life.changes_before(at).take(24).find(|change| {
        change.changed(life).and_then(taken_by).is_some_and(|it| it != parameter.id)
    })?;
    found!(
        Sure,
        fix = default,
        "The default {} of {} is made once, when the `def` on {} runs, and not at each call. So \
         every call that leaves it out shares the same {}, and this one sees what {} did to it \
         through another call.",
        default.code(),
        parameter.code(),
        default.line(),
        literal(at.value().type_name()),
        the_change(change)
    )
    .map(|it| it.about_sharing(life))
}
