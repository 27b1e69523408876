//! `==`, `in` and the arithmetic operators pass any object to your method, not only its own kind.
//!
//! ```python
//! class Money:
//!     def __init__(self, cents): self.cents = cents
//!     def __eq__(self, other): return self.cents == other.cents
//! print(Money(5) == None)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let frame = at.frame();
    require(
        at.error().is_some()
            && at.source().is_none()
            && frame.name().starts_with("__")
            && frame.parameters().count() == 2,
    )?;
    let (own, other, call) = (frame.instance()?, frame.parameters().nth(1)?, frame.made_by()?);
    require(
        matches!(call.kind(), Kind::Compare(_) | Kind::Binary(_) | Kind::Augmented(_))
            || call.builtin().is_some()
            || call.builtin_method().is_some(),
    )?;
    if at.value().type_name() == "NotImplementedError"
        || at.operands().any(|it| matches!(it.value(), Value::NotImplemented))
    {
        return found!(
            Sure,
            "{} raised an exception, which ends the operation, so the other operand is never \
             asked. To decline, return the value NotImplemented.",
            frame.title()
        );
    }
    require(
        at.object()?.binding() == Some(other)
            && other.value().type_name() != own.value().type_name()
            && at.raised("AttributeError"),
    )?;
    found!(
        Sure,
        "{} ({}) called {} with {} as {}, and the method assumes that it is {}. For another type \
         it should return NotImplemented.",
        call.code(),
        call.line(),
        frame.title(),
        other.shown(),
        other.code(),
        own.a_type()
    )
}
