//! In a `@contextmanager`, an exception arrives at the `yield`. What follows runs only in a
//! `finally`.
//!
//! ```python
//! from contextlib import contextmanager
//! held = []
//! @contextmanager
//! def lock():
//!     held.append(1)
//!     yield
//!     held.clear()
//! try:
//!     with lock(): 1 / 0
//! except ZeroDivisionError: pass
//! print(held)
//! ```

use crate::causes::prelude::*;

pub(super) fn nearby(at: At, _: At) -> Option<Finding> {
    let (error, frame) = (at.error()?, at.frame());
    require(
        frame
            .node()
            .children_as(Role::Decorator)
            .any(|it| it.name().is_some_and(|it| it.ends_with("contextmanager")))
            && frame.before(at).next()?.moment() == Moment::Yielded,
    )?;
    let statement = at.node().statement();
    let next = statement
        .parent()?
        .children()
        .find(|it| it.id > statement.id)
        .filter(|_| statement.outwards().all(|it| it.kind != Kind::Try))?;
    found!(
        Sure,
        "The {} from the `with` block was raised again at the `yield` in {} ({}). There is no \
         `try`/`finally` around that, so the cleanup after it ({}) never ran.",
        error.type_name(),
        frame.title(),
        at.line(),
        at.run.line(next)
    )
}
