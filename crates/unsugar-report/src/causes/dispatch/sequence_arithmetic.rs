//! On strings and lists, `*` repeats and `+` joins.
//!
//! ```python
//! price = "12"
//! print(price * 3)
//! ```

use crate::causes::prelude::*;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    let ((left, right), result) = (it.operands()?, it.step().value()?);
    require(!it.step().any(&|it| it.calls_custom_method()))?;
    let (side, kind, gave) = (usize::from(!is_numeric(left)), result.type_name(), it.value(result));
    // Whoever writes `"0" * width` means it.
    let is_written_out = |side| {
        it.event
            .and_then(|it| it.operands().nth(side))
            .is_some_and(|it| matches!(it.kind(), Kind::Literal | Kind::Display(_)))
    };
    match it.operator()? {
        Arithmetic::Add if result.is_a("list") && right.is_a("str") && right.length()? > 1 => {
            found!(
                Sure,
                "`+=` extends a list from any iterable, so the string {} went in as {}, one by \
                 one. `append` adds it whole.",
                it.with_value(1),
                counted(right.length()?, "character")
            )
        }
        _ if result.length().is_none()
            || is_written_out(side)
            || it.event.is_none() && !result.is_a("str") =>
        {
            None
        }
        Arithmetic::Multiply if is_numeric([left, right][side]) => found!(
            if result.is_a("str") { Sure } else { Likely },
            fix = it.origin(side),
            "{} is {}{}, not a number, and `*` repeats a sequence, so this gave {gave}.",
            it.with_value(side),
            a(kind),
            it.from(side)
        ),
        Arithmetic::Add
            if is_numeric(left)
                && is_numeric(right)
                && left.container() == right.container()
                && (result.is_a("str") || left.length() == right.length()) =>
        {
            found!(
                if result.is_a("str") { Sure } else { Possible },
                fix = it.origin(0).filter(|_| result.is_a("str")),
                "{}{} and {} are of type {kind}, not numbers, and `+` concatenates those, so this \
                 gave {gave}.",
                it.with_value(0),
                optional(it.origin(0), |it| format!(", from {},", it.line())),
                it.with_value(1)
            )
        }
        _ => None,
    }
}

/// Whether it is the text of a number, or a sequence of numbers.
fn is_numeric(value: &Value) -> bool {
    let is_vector =
        |items: &[Value]| items.len() > 1 && items.iter().all(|it| it.as_number().is_some());
    value.as_text().is_some_and(|it| it.trim().parse().is_ok_and(f64::is_finite))
        || value.all_items().is_some_and(is_vector)
}
