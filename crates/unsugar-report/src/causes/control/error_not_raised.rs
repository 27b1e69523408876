//! Making an exception does nothing. It takes `raise`.
//!
//! ```python
//! def withdraw(amount):
//!     if amount > 30:
//!         ValueError("too much")
//!     return 30 - amount
//! print(withdraw(100))
//! ```

use crate::causes::prelude::*;

pub(super) fn nearby(at: At, _: At) -> Option<Finding> {
    at.result()?.as_exception().filter(|_| at.is_dropped() && at.callee().is_some())?;
    found!(
        Sure,
        "{} ({}) only creates an exception object, which is then discarded. `raise` is missing, \
         so the program went on.",
        at.code(),
        at.line()
    )
}

pub(super) fn at_event(at: At) -> Option<Finding> {
    if at.raised("TypeError") && *at.kind() == Kind::Raise {
        let given = at.operands().next().filter(|it| {
            it.value().as_exception().is_none()
                && it.value().as_class().is_none_or(|it| !it.extends_builtin("BaseException"))
        })?;
        let hint = if matches!(given.value(), Value::NotImplemented) {
            " The exception is called NotImplementedError."
        } else {
            ""
        };
        return found!(
            Sure,
            "Only an instance or a subclass of BaseException can be raised, and {} is not \
             one.{hint}",
            given.with_value()
        );
    }
    require(
        at.moment() == Moment::Returned
            && at.source()?.callee().is_some()
            && at.value().as_exception().is_some(),
    )?;
    found!(
        Likely,
        "{} ({}) returns the exception as an ordinary value, and does not raise it.",
        at.code(),
        at.line()
    )
}
