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
        at.raised("Exception") && frame.name().starts_with("__") && frame.parameters().count() == 2,
    )?;
    let (own, other, user) = (frame.instance()?, frame.parameters().nth(1)?, frame.made_by()?);
    let is_operator =
        matches!(user.kind(), Kind::Compare(_) | Kind::Binary(_) | Kind::Augmented(_));
    require(
        frame.name() != "__contains__"
            && (is_operator || user.builtin().is_some() || user.builtin_method().is_some()),
    )?;
    let raises_refusal = at.raised("NotImplementedError")
        || at.operands().any(|it| matches!(it.value(), Value::NotImplemented));
    if is_operator && raises_refusal {
        return found!(
            Sure,
            "{frame} raised an exception, which ends the operation{}. To decline, return the value \
             NotImplemented.",
            when(
                user.operands().next()?.life() == own.life(),
                ", so the other operand is never asked"
            )
        );
    }
    require(at.raised("AttributeError") && at.object()?.binding() == Some(other))?;
    require(other.value().type_name() != own.value().type_name())?;
    found!(
        Sure,
        "{} called {frame} with {} as {other}, and the method assumes that it has a `{}`. For \
         another type it should return NotImplemented.",
        user.cited(),
        other.shown(),
        at.name()?
    )
}
