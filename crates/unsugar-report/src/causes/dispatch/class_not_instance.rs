//! A special method serves a class's instances, not the class itself.
//!
//! ```python
//! class Shelf:
//!     def __str__(self): return "a shelf"
//! shelf = Shelf
//! print(shelf)
//! ```

use super::protocol;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    protocol::asked(at).into_iter().find_map(|(operand, methods)| {
        let (class, meta) = (operand.value().as_class()?, operand.value().class()?);
        let method = methods
            .into_iter()
            .find(|it| class.method(it).is_some() && meta.method(it).is_none())?;
        require(
            at.raised("TypeError") && method != "__call__"
                || matches!(method, "__str__" | "__repr__"),
        )?;
        let binding = operand.binding().filter(|it| it.statement().kind == Kind::Assign);
        require(at.error().is_some() || operand.name() != Some("__class__"))?;
        found!(
            Likely,
            fix = binding,
            "{operand} is the class `{}` itself, not an instance of it. Its `{method}` serves \
             instances: for the class, Python asks the metaclass, `{}`.",
            class.name,
            meta.name
        )
    })
}
