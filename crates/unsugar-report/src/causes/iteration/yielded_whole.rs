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
    require(
        at.moment() == Moment::Yielded
            && *at.kind() == Kind::Yield
            && at.value().type_name() == "generator",
    )?;
    found!(
        Sure,
        "{} yields the generator object itself as one item, without running it. `yield from` would \
         yield its items.",
        at.cited()
    )
}
