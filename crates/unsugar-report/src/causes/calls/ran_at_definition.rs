//! A decorator's own body runs once, when the function is defined, and not at each call.
//!
//! ```python
//! calls = []
//! def counted(function):
//!     calls.append(function.__name__)
//!     return function
//! @counted
//! def greet(): pass
//! print(calls)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.is_dropped() || at.moment() == Moment::Stored || at == at.question())?;
    let decorated = at.frame().made_by().filter(|it| it.moment() == Moment::Decorated)?;
    found!(
        Possible,
        "{} is in the body of the decorator {}, which runs once, when `{}` is defined ({}), and \
         not each time that is called.",
        at.line(),
        at.frame().title(),
        decorated.node().parent()?.name()?,
        decorated.line()
    )
}
