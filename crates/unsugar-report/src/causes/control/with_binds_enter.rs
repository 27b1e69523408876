//! `with … as name` binds what `__enter__` returns, not the manager.
//!
//! ```python
//! class Session:
//!     def __enter__(self): pass
//!     def __exit__(self, *details): pass
//! with Session() as session:
//!     print(session)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.moment() == Moment::Bound && at.value().is_none() && *at.role() == Role::Target)?;
    let end =
        at.callbacks().next_back().filter(|_| matches!(at.statement().kind, Kind::With { .. }))?;
    let gives = if end.moment() == Moment::Yielded { "yields" } else { "returns" };
    found!(
        Sure,
        fix = end,
        "`as {}` ({}) binds what {} {gives}, not the context manager itself, and that is None.",
        at.node().text(),
        at.line(),
        end.frame()
    )
}
