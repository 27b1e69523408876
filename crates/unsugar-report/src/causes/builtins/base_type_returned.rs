//! An operator or a method of a built-in type returns that type, even for a subclass.
//!
//! ```python
//! class Name(str):
//!     def initial(self): return self[0]
//! print(Name("ada").upper().initial())
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let operand = match at.kind() {
        Kind::Binary(_) | Kind::Augmented(_) => at.operands().next(),
        Kind::Subscript => {
            at.object().filter(|_| at.operand(Role::Key).is_some_and(|it| it.value().is_a("slice")))
        }
        _ => at.builtin_method().map(|it| it.0).filter(|_| at.container().is_none()),
    }?;
    let base = at.result().filter(|_| at.callbacks().len() == 0)?.type_name();
    let class = operand.value().class().filter(|it| it.extends_builtin(base) && !it.is_builtin)?;
    require(at.is_prominent() && class.fields.is_empty() || at.is_blamed())?;
    found!(
        if at.is_blamed() { Sure } else { Possible },
        "{} is done by `{base}`, which `{}` inherits from, and that returns a plain {base}, not \
         an instance of the subclass.",
        at.cited(),
        class.name
    )
}
