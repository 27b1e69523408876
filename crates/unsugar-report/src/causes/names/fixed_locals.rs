//! Neither `exec` nor `locals()` can add or change a function's variables.
//!
//! ```python
//! def load():
//!     size = 1
//!     exec("size = 2")
//!     return size
//! print(load())
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (frame, name) = (at.frame(), &*at.node().variable()?.name);
    require(frame.is_function() && (at.is_read() || at.raised("NameError")))?;
    at.run.named("exec").chain(at.run.named("locals")).next()?;
    let names_it = |it: At| {
        it.value().as_text().is_some_and(|it| it.split('=').next().map(str::trim) == Some(name))
    };
    let assigns = |it: &At| match it.object() {
        Some(names) => {
            names.origin().builtin() == Some("locals")
                && it.moment() == Moment::Stored
                && it.operands().any(names_it)
        }
        None => {
            it.builtin() == Some("exec") && it.operands().len() == 2 && it.arguments().any(names_it)
        }
    };
    let since = at.binding().map_or(0, |it| it.id);
    let attempt = frame.before(at).take(200).take_while(|it| it.id > since).find(assigns)?;
    found!(
        Sure,
        fix = attempt,
        "{} did not assign to {at}: `exec` and `locals()` work on a copy of the local variables of \
         a function, which are fixed when it is compiled.",
        attempt.cited()
    )
}
