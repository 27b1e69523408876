//! Assigning to a misspelt attribute raises nothing. It creates a new one.
//!
//! ```python
//! class Booking:
//!     def __init__(self): self.cancelled = False
//!     def cancel(self): self.canceled = True
//! stay = Booking()
//! stay.cancel()
//! print(stay.cancelled)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (object, name) = (at.object()?.life()?, at.name()?);
    let since = at.binding().map_or(0, |it| it.id);
    let is_slip = |store: &At| {
        let other = store.name().filter(|_| store.moment() == Moment::Stored && store.id > since);
        let is_read =
            |other: &str| at.run.named(other).any(|it| !it.is_target() && it.variable().is_none());
        other.is_some_and(|other| {
            nearest(name, [other]).is_some()
                && !is_read(other)
                && (at.error().is_some()
                    || at.binding().is_some_and(|it| {
                        it.frame() != store.frame() || it.frame().name() != "__init__"
                    }))
        })
    };
    let slip = object
        .changes_before(at)
        .take(200)
        .find(is_slip)
        .filter(|it| !it.node().text().contains(".__") && at.callbacks().next().is_none())?;
    let state = at
        .result()
        .map_or("which was never set".to_owned(), |_| format!("which is still {}", at.shown()));
    found!(
        Sure,
        fix = slip,
        "{} ({}) created a new attribute, `{}`, which is never read. It looks like a misspelling \
         of `{name}`, {state}.",
        code(slip.node().statement().text()),
        slip.line(),
        slip.name()?
    )
}
