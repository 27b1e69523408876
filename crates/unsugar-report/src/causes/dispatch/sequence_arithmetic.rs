//! On strings and lists, `*` repeats and `+` joins.
//!
//! ```python
//! price = "12"
//! print(price * 3)
//! ```

use crate::causes::prelude::*;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    let (Function::Binary(operator) | Function::InPlace(operator)) = it.step().function()? else {
        return None;
    };
    let ((left, right), result) = (it.operands()?, it.step().value()?);
    let is_numeric = |value: &Value| {
        value.as_text().is_some_and(|it| it.trim().parse::<f64>().is_ok())
            || value
                .all_items()
                .is_some_and(|it| it.len() > 1 && it.iter().all(|it| it.as_number().is_some()))
    };
    let side = usize::from(!is_numeric(left));
    let (sequence, kind) = (if side == 0 { left } else { right }, a(result.type_name()));
    match operator {
        Arithmetic::Multiply if is_numeric(sequence) => found!(
            if sequence.is_a("str") { Sure } else { Likely },
            fix = it.origin(side),
            "{} is {kind}{}, not a number. `*` on a sequence repeats it, and does no arithmetic, \
             so this gave {}.",
            it.with_value(side),
            it.from(side),
            it.value(result)
        ),
        Arithmetic::Add if is_numeric(left) && is_numeric(right) => found!(
            if left.is_a("str") { Sure } else { Possible },
            fix = it.origin(0),
            "{} and {} are both of type {}{}, not numbers. `+` concatenates them, and does no \
             arithmetic, so this gave {}.",
            it.with_value(0),
            it.with_value(1),
            result.type_name(),
            it.from(0),
            it.value(result)
        ),
        Arithmetic::Add if left.is_a("list") && right.is_a("str") && right.length() > Some(1) => {
            found!(
                Sure,
                "`+=` on a list extends it from any iterable, and a string gives its characters. \
                 So {} went in as {}, one by one. `append` adds it whole.",
                it.with_value(1),
                counted(right.length()?, "item")
            )
        }
        _ => None,
    }
}
