//! `__getattr__` answers for every name that is missing, misspelt ones too.
//!
//! ```python
//! class Settings:
//!     timeout = 30
//!     def __getattr__(self, name): return None
//! print(Settings().timeuot)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let frame = at
        .entered("__getattr__")
        .filter(|_| !at.dispatch().is_some_and(|it| it.any(&|it| it.calls("__get__"))))?;
    let (name, line) = (frame.parameters().nth(1)?.value().as_text()?, at.run.line(frame.node()));
    let place = at.run.place(frame.node());
    match at.error() {
        Some(error) if !error.is_a("AttributeError") && !error.is_a("RecursionError") => found!(
            Sure,
            fix = place,
            "`{name}` is not an attribute, so {} ({line}) was asked, and it raised {}. `hasattr`, \
             `getattr` with a default, `copy` and `pickle` take only AttributeError to mean \
             missing.",
            frame.title(),
            error.type_name()
        ),
        Some(_) => None,
        None => found!(
            if at.is_prominent() && (at.value().is_none() || at.builtin().is_some()) {
                Likely
            } else {
                Possible
            },
            fix = place,
            "The object has no attribute `{name}`, so Python fell back to {} ({line}), which \
             answers for any missing name. It returned without raising AttributeError, so {} gave \
             {}.",
            frame.title(),
            at.code(),
            at.shown()
        ),
    }
}
