//! `/` always gives a float. `//` and `%` round towards minus infinity.
//!
//! ```python
//! print(-7 // 2)
//! ```

use crate::causes::prelude::*;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    let (Function::Binary(operator) | Function::InPlace(operator)) = it.step().function()? else {
        return None;
    };
    let ((left, right), result) = (it.operands()?, it.step().value()?);
    let (x, y, gave) = (left.as_number()?, right.as_number()?, it.value(result));
    let what = format!("{} {} {}", it.value(left), operator.symbol(), it.value(right));
    let is_inexact = x % y != 0.0;
    let is_near = |test: fn(At<'_>) -> bool| it.event.is_some_and(test);
    match operator {
        Arithmetic::FloorDivide if is_inexact && x * y < 0.0 => found!(
            Sure,
            "`//` floors: it rounds down, towards negative infinity, and not towards zero. So \
             {what} is {gave}."
        ),
        Arithmetic::Remainder if is_inexact && x * y < 0.0 => found!(
            Likely,
            "The result of `%` takes the sign of the divisor, as it goes with floor division. So \
             {what} is {gave}."
        ),
        Arithmetic::FloorDivide if is_inexact => found!(
            if result.truth() == Some(false) || is_near(|it| it.is_prominent()) {
                Possible
            } else {
                Background
            },
            "`//` is floor division: it rounds down and drops the fraction, so {what} is {gave}. \
             `/` keeps it."
        ),
        Arithmetic::TrueDivide
            if matches!((left, right), (Value::Int(_), Value::Int(_)))
                && is_near(|it| it.is_blamed() || it.is_prominent()) =>
        {
            let certainty = if is_near(|it| it.is_blamed() && it.question().raised("TypeError"))
                || x.abs() > 9e15
            {
                Sure
            } else if is_inexact {
                Background
            } else {
                Possible
            };
            found!(
                certainty,
                "`/` is true division, and always gives a float, even for two ints that divide \
                 evenly: {what} is {gave}. `//` gives an int."
            )
        }
        Arithmetic::Power if x < 0.0 && result.is_a("complex") => found!(
            Sure,
            "A negative number to a fractional power has no real principal root, so {what} is the \
             complex number {gave}."
        ),
        _ => None,
    }
}
