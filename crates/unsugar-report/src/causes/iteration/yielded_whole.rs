//! `yield` hands over one item. To hand over those of another generator takes `yield from`.
//!
//! ```python
//! def flatten(items):
//!     for item in items:
//!         if isinstance(item, list):
//!             yield flatten(item)
//!         else:
//!             yield item
//! print(list(flatten([1, [2]])))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.moment() == Moment::Yielded && *at.kind() == Kind::Yield)?;
    if matches!(at.value().shape(), Shape::Suspended(..)) {
        return found!(
            Sure,
            "{} ({}) yields the generator object itself as one item, without running it. `yield \
             from` would yield its items.",
            at.code(),
            at.line()
        );
    }
    let life = at.life().filter(|_| is_mutable(at.value()))?;
    let earlier =
        at.earlier(at.node()).find(|it| it.moment() == Moment::Yielded && it.life() == Some(life));
    let change =
        life.changes().find(|it| it.frame() == at.frame() && it.id > earlier.unwrap_or(at).id)?;
    found!(
        Sure,
        fix = change,
        "{} ({}) yields the same {} each time, not a copy, and {} goes on to change that in \
         place. So the items that were already collected change too.",
        at.code(),
        at.line(),
        literal(at.value().type_name()),
        crate::causes::objects::sharing::the_change(change)
    )
    .map(|it| it.about_sharing(life))
}
