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

use crate::causes::prelude::*;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    let Form::Swallowed(error) = it.form else { return None };
    let is_async = it.parts.iter().any(|part| part.step.is(Function::AsyncExitRaised));
    require(it.step().error().is_none())?;
    found!(Sure, "{}.", sentence(is_async, error.type_name()))
}

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (&Kind::With { is_async }, true) = at
        .frame()
        .after(at)
        .next()
        .map(|it| (it.kind(), it.moment() == Moment::Ended && it.node().holds(at.node())))?
    else {
        return None;
    };
    let (error, end, raised) = (at.error()?, at.frame().after(at).next()?, at.origin());
    let returned = end
        .callbacks()
        .find(|it| it.moment() == Moment::Returned && it.frame().name().ends_with("exit__"));
    let value = returned
        .map(|it| format!(" It returned {} on {}.", it.shown(), it.line()))
        .unwrap_or_default();
    let manager = end.operands().next()?;
    let is_meant = manager.library("contextlib") == Some("suppress")
        || manager.callee().and_then(At::name).is_some_and(|it| it.contains("aises"));
    found!(
        if is_meant { Possible } else { Sure },
        fix = returned.unwrap_or(end),
        "In the `with` on {}, {} from {}, and the rest of the block was skipped.{value}",
        end.line(),
        sentence(is_async, error.type_name()),
        raised.line()
    )
}

pub(super) fn nearby(at: At, _: At) -> Option<Finding> {
    at_event(at)
        .map(|it| Finding { certainty: it.certainty.min(Likely), ..it })
        .filter(|_| at.section().is_none())
}

fn sentence(is_async: bool, error: &str) -> String {
    format!(
        "{} returned a true value, which tells `with` to swallow the {error}",
        if is_async { "__aexit__" } else { "__exit__" }
    )
}
