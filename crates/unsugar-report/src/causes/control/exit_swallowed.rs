//! A context manager's `__exit__` returns a true value, which stops the exception.
//!
//! ```python
//! class Timer:
//!     def __enter__(self): pass
//!     def __exit__(self, *details): return 0.25
//! with Timer():
//!     1 / 0
//! print("done")
//! ```

use super::skipped_rest;
use crate::causes::prelude::*;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    let Form::Swallowed(error) = it.form else { return None };
    let is_async = it.parts.iter().any(|part| part.step.is(Function::AsyncExitRaised));
    require(it.step().error().is_none())?;
    found!(Sure, "{}.", sentence(is_async, error))
}

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (error, end) = (at.error()?, at.frame().after(at).next()?);
    let &Kind::With { is_async } = end.kind() else { return None };
    require(end.moment() == Moment::Ended && end.node().holds(at.node()))?;
    let is_exit = |it: &At| matches!(it.frame().name(), "__exit__" | "__aexit__");
    let returned = end.callbacks().find(|it| it.moment() == Moment::Returned && is_exit(it));
    let has_skipped = skipped_rest(at.node(), end.node());
    // A library's manager, such as `suppress`, is there to do this.
    let certainty = match returned {
        Some(_) => Sure,
        None if has_skipped => Likely,
        None => Background,
    };
    let value = returned.map(|it| format!(" It returned {} on {}.", it.shown(), it.line()));
    found!(
        certainty,
        fix = returned.unwrap_or(end),
        "In the `with` on {}, {} from {}{}.{}",
        end.line(),
        sentence(is_async, error),
        at.origin().line(),
        when(has_skipped, ", and the rest of the block was skipped"),
        value.unwrap_or_default()
    )
}

pub(super) fn nearby(at: At, _: At) -> Option<Finding> {
    at_event(at).filter(|it| it.certainty <= Likely)
}

fn sentence(is_async: bool, error: &Value) -> String {
    let (method, error) = (if is_async { "__aexit__" } else { "__exit__" }, error.type_name());
    format!("{method} returned a true value, which tells `with` to swallow the {error}")
}
