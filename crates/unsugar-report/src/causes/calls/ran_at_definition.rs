//! The body of a decorator or of a class runs once, at the definition, and not at each call.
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
    let frame = at.frame();
    // A decorator is there to set its wrapper up.
    require(at.is_effect() && at.object().is_none_or(|it| it.value().definition().is_none()))?;
    if frame.kind() == ScopeKind::Class && at.error().is_none() && at.moment() != Moment::Bound {
        return found!(
            Possible,
            "{} is in the class body of {frame}, which runs once, when the class is defined, and \
             not when an instance is made.",
            at.cited()
        );
    }
    let decorated = frame.made_by().filter(|it| it.moment() == Moment::Decorated)?;
    found!(
        Possible,
        "{} is in the body of the decorator {frame}, which runs once, when `{}` is defined ({}), \
         and not each time that is called.",
        at.cited(),
        decorated.node().parent()?.name()?,
        decorated.line()
    )
}
