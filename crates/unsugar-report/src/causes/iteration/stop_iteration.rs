//! `next` raises StopIteration when nothing is left. A generator turns that into a RuntimeError,
//! and `map` takes it for the end of its items.
//!
//! ```python
//! def first(row): return next(iter(row))
//! print(list(map(first, [[1], [], [3]])))
//! ```

use super::taking::first_yield;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.raised("StopIteration"))?;
    let last = at.passage().last()?;
    let (frame, what) = (last.frame(), at.cited());
    require(last.moment() != Moment::Caught && frame.name() != "__next__")?;
    let is_generator = frame.kind() == ScopeKind::Generator || first_yield(frame).is_some();
    if is_generator {
        return found!(
            Sure,
            "{what} raised StopIteration inside a generator. That does not end it quietly: Python \
             turns it into a RuntimeError. Give `next` a default, or use `return`."
        );
    }
    require(at.builtin() == Some("next"))?;
    // A library that is handed the function, as `assertRaises` is, just calls it.
    let is_handed = |call: At| call.arguments().any(|it| it.value().definition().is_some());
    let is_swallowed = frame.is_function() && !frame.made_by().is_some_and(is_handed);
    match at == at.question() {
        true => found!(
            Possible,
            "{} had no item to give, and `next` raises StopIteration then, unless it is given a \
             default.",
            at.argument(0)?
        ),
        false if is_swallowed => found!(
            Sure,
            "{what} raised StopIteration, and that came out of {frame}. The iteration that had \
             called it took this for the end of its items, and stopped early with no error."
        ),
        false => None,
    }
}

pub(super) fn nearby(at: At, _: At) -> Option<Finding> {
    at_event(at)
}
