//! A thread, a future or a task keeps its exception. Nothing is raised until its result is asked for.
//!
//! ```python
//! from concurrent.futures import ThreadPoolExecutor
//! shares = []
//! def divide(people): shares.append(10 / people)
//! with ThreadPoolExecutor() as pool:
//!     pool.submit(divide, 0)
//! print(shares)
//! ```

use crate::causes::prelude::*;

/// By these, a function tells its caller something ordinary.
const SIGNALS: [&str; 3] = ["StopIteration", "StopAsyncIteration", "AttributeError"];

pub(super) fn nearby(at: At, _: At) -> Option<Finding> {
    let (error, frame) = (at.value(), at.frame());
    require(at.moment() == Moment::Left && error.is_a("Exception"))?;
    let is_signal = frame.name().starts_with("__")
        || frame.caller().is_some() && SIGNALS.iter().any(|it| error.is_a(it));
    require(!is_signal && at.passage().next().is_none())?;
    // A library that calls a plain function itself gets its exception at once.
    require(frame.caller().is_none() || frame.node().text().contains("async def"))?;
    let raised = at.origin();
    found!(
        Likely,
        fix = raised,
        "{frame} ended with {} from {}, and that was never raised in the code that started it. A thread, \
         a future or a task does not pass its exception on unasked: `result()` or `await` raises \
         it.",
        a(error.type_name()),
        raised.cited()
    )
}
