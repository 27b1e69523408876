//! `int` reads only whole numbers, and `float` only a plain decimal one.
//!
//! ```python
//! print(int("3.0"))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let name =
        at.builtin().filter(|it| matches!(*it, "int" | "float") && at.raised("ValueError"))?;
    let (_, argument) = at.pair()?;
    let text = argument.value().as_text()?.trim();
    let is_number = |it: &str| it.parse::<f64>().is_ok_and(f64::is_finite);
    let (certainty, reason) = match text {
        "" if argument.value().length() > Some(0) => (Possible, "is empty but for whitespace"),
        "" => (Possible, "is empty"),
        _ if is_number(text) => (
            Sure,
            "has a decimal point or an exponent: it parses only a whole number. Convert it with \
             `float` first",
        ),
        _ if is_number(&text.replace(',', "")) => {
            (Sure, "has a comma: that is neither a decimal point nor a separator to Python")
        }
        _ => (Background, "is not a plain number"),
    };
    found!(
        certainty,
        fix = argument.distant_origin().filter(|_| certainty != Sure),
        "`{name}` cannot read the string {}, which {reason}.{}",
        argument.shown(),
        argument.whence()
    )
}
