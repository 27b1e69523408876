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
    require(at.is_dropped() && is_new_exception(at))?;
    found!(
        Sure,
        "{} only creates an exception object, which is then discarded. `raise` is missing, so the \
         program went on.",
        at.cited()
    )
}

pub(super) fn at_event(at: At) -> Option<Finding> {
    returned(at).or_else(|| no_exception(at))
}

fn returned(at: At) -> Option<Finding> {
    require(at.moment() == Moment::Returned && is_new_exception(at.source()?))?;
    require(at.life()?.sightings().all(|it| it.error().is_none()))?;
    found!(
        Likely,
        "{} returns the exception as an ordinary value, and does not raise it.",
        at.cited()
    )
}

fn no_exception(at: At) -> Option<Finding> {
    require(*at.kind() == Kind::Raise && at.raised("TypeError"))?;
    let given = at.operands().next().filter(|it| !it.value().is_a("BaseException"))?;
    require(given.value().as_class().is_none_or(|it| !it.extends_builtin("BaseException")))?;
    let hint = when(
        matches!(given.value(), Value::NotImplemented),
        " The exception is called NotImplementedError.",
    );
    found!(
        Sure,
        "Only an instance or a subclass of BaseException can be raised, and {} is not one.{hint}",
        given.with_value()
    )
}

fn is_new_exception(at: At) -> bool {
    at.value().as_exception().is_some()
        && at.callee().is_some_and(|it| it.value().as_class().is_some())
}
