//! `%` on a string takes a tuple as several arguments, and anything else as one.
//!
//! ```python
//! point = (3, 4)
//! print("at %s" % point)
//! ```

use crate::causes::prelude::*;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    let (format, given) = it
        .operands()
        .filter(|_| it.operator() == Some(Arithmetic::Remainder) && it.raised("TypeError"))?;
    let format = format.as_text().filter(|it| !it.contains("%("))?;
    let fields = format.replace("%%", "").matches('%').count();
    match given.length().filter(|_| given.is_a("tuple")) {
        Some(length) if length != fields => found!(
            Sure,
            fix = it.origin(1),
            "{} is a tuple, so `%` takes it as {}, for a format with {}.{}",
            it.with_value(1),
            counted(length, "separate argument"),
            counted(fields, "field"),
            when(fields == 1, " To format the tuple itself, wrap it in another: `(x,)`.")
        ),
        None if fields > 1 => found!(
            Sure,
            "The format has {fields} fields, and `%` got one value, {}. Several values go in a \
             tuple, in parentheses.",
            it.with_value(1)
        ),
        _ => None,
    }
}
