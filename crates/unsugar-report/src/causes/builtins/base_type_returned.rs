//! An operator or a method of a built-in type returns that type, even for a subclass.
//!
//! ```python
//! class Name(str):
//!     def initial(self): return self[0]
//! print(Name("ada").upper().initial())
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let result = at.result().filter(|_| at.is_prominent() || at.is_blamed())?;
    let operand =
        at.builtin_method().map(|it| it.0).or(at.operands().next().filter(|_| {
            matches!(at.kind(), Kind::Binary(_) | Kind::Augmented(_) | Kind::Subscript)
        }))?;
    let class = operand.value().class().filter(|it| {
        !it.is_builtin
            && it.extends_builtin(result.type_name())
            && at.callbacks().next().is_none()
            && at.source().is_none()
    })?;
    found!(
        if at.is_blamed() { Sure } else { Likely },
        "{} ({}) is done by `{}`, which `{}` inherits from, and that returns a plain {}, not an \
         instance of the subclass.",
        at.code(),
        at.line(),
        result.type_name(),
        class.name,
        result.type_name()
    )
}
