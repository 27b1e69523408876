//! `int` reads only whole numbers, and `float` only a plain decimal one.
//!
//! ```python
//! print(int("3.0"))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (name, argument) = (
        at.builtin().filter(|it| matches!(*it, "int" | "float") && at.raised("ValueError"))?,
        at.argument(0)?,
    );
    let (text, origin) = (argument.value().as_text()?.trim(), argument.origin());
    let from = if origin.place() == at.place() {
        String::new()
    } else {
        format!(" It came from {}.", origin.line())
    };
    match text.parse::<f64>() {
        Ok(_) => found!(
            Sure,
            "`int` parses only a whole number, and the string {} has a decimal point or an \
             exponent. Convert it with `float` first.{from}",
            argument.shown()
        ),
        Err(_) => found!(
            Background,
            fix = origin,
            "`{name}` cannot read {}, which is {}.{from}",
            argument.with_value(),
            if text.is_empty() { "empty" } else { "not a plain number" }
        ),
    }
}
