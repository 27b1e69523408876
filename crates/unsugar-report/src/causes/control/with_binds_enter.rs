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
    if let Some(ended) = at
        .operands()
        .chain(at.method().map(|it| it.0))
        .filter(|_| at.raised("ValueError"))
        .filter_map(At::life)
        .find_map(|it| {
            it.sightings().find(|it| {
                matches!(it.node().statement().kind, Kind::With { .. }) && *it.role() == Role::Value
            })
        })
    {
        let end = ended.frame().after(ended).find(|it| {
            it.id < at.id
                && (it.moment() == Moment::Left || !ended.node().statement().holds(it.node()))
        });
        return found!(
            Sure,
            fix = ended,
            "The `with` block on {} closed {} when it ended, and this comes after that.",
            ended.line(),
            ended.code()
        )
        .filter(|_| end.is_some());
    }
    require(
        at.moment() == Moment::Bound
            && matches!(at.node().statement().kind, Kind::With { .. })
            && at.value().is_none(),
    )?;
    let frame = at.callbacks().next_back()?.frame();
    let how = if frame.name().ends_with("enter__") { "returns" } else { "yields" };
    found!(
        Sure,
        fix = at.callbacks().next_back(),
        "`as {}` ({}) binds what {} {how}, not the context manager itself, and that {how} \
         nothing, so it is None.",
        at.node().text(),
        at.line(),
        frame.title()
    )
}
