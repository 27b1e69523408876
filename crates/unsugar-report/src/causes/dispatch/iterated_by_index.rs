//! Without `__iter__` or `__contains__`, a loop or `in` calls `__getitem__` with 0, 1, 2 and so on.
//!
//! ```python
//! class Settings:
//!     def __getitem__(self, key): return {"debug": True}[key]
//! print("debug" in Settings())
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let frame = at.frame();
    let (call, index) = (
        frame
            .made_by()
            .filter(|it| frame.name() == "__getitem__" && *it.kind() != Kind::Subscript)?,
        frame.parameters().nth(1)?,
    );
    let class = frame
        .instance()?
        .value()
        .class()
        .filter(|it| !it.has("__iter__") && matches!(index.value(), Value::Int(_)))?;
    require(at.error().is_some() || at.moment() == Moment::Returned)?;
    let missing = if matches!(call.kind(), Kind::Compare(_)) {
        "`__contains__` or `__iter__`"
    } else {
        "`__iter__`"
    };
    found!(
        if at.error().is_some() { Sure } else { Likely },
        fix = at.run.place(frame.node()),
        "`{}` has no {missing}, so {} fell back to iterating by index: it calls `__getitem__` \
         with 0, 1, 2 and so on, until an IndexError.",
        class.name,
        call.line()
    )
}
