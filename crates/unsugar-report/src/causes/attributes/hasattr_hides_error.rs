//! `hasattr`, and `getattr` with a default, run a property and take its AttributeError for a no.
//!
//! ```python
//! class Order:
//!     @property
//!     def total(self): return self.prce
//! print(hasattr(Order(), "total"))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(matches!(at.builtin(), Some("hasattr" | "getattr")) && at.result().is_some())?;
    let left = at.callbacks().find(|it| {
        it.moment() == Moment::Left
            && it.value().is_a("AttributeError")
            && it.frame().name() != "__getattr__"
    })?;
    let cause = left.origin();
    found!(
        Sure,
        fix = cause,
        "The property {} exists, but its getter raised AttributeError on {} ({}). `{}` swallows \
         that, and takes it for a missing attribute.",
        left.frame().title(),
        cause.line(),
        literal(&at.run.show.error(left.value()).message),
        at.builtin()?
    )
}
