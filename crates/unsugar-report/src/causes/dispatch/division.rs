//! `/` always gives a float. `//` and `%` round towards minus infinity.
//!
//! ```python
//! print(-7 // 2)
//! ```

use crate::causes::prelude::*;

/// From here on, a float cannot hold every int.
const INEXACT_FLOAT: f64 = (1u64 << 53) as f64;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    let (operator, (left, right), result) = (it.operator()?, it.operands()?, it.step().value()?);
    let (x, y) = (left.as_number()?, right.as_number()?);
    let sum = format!(
        "{} {} {} is {}",
        it.value(left),
        operator.symbol(),
        it.value(right),
        it.value(result)
    );
    let (has_rest, is_negative) = (x % y != 0.0, x * y < 0.0);
    match operator {
        Arithmetic::FloorDivide if has_rest && is_negative => found!(
            Sure,
            "`//` floors: it rounds down, towards negative infinity, and not towards zero, so \
             {sum}."
        ),
        Arithmetic::Remainder if has_rest && is_negative => {
            found!(Likely, "The result of `%` takes the sign of the divisor, so {sum}.")
        }
        Arithmetic::Power if result.is_a("complex") => {
            found!(
                Sure,
                "A negative number to a fractional power is complex: ({}) ** {} is {}.",
                it.value(left),
                it.value(right),
                it.value(result)
            )
        }
        Arithmetic::FloorDivide if has_rest => found!(
            fraction_matters(it.event?)?,
            "`//` is floor division: it rounds down and drops the fraction, so {sum}. `/` keeps \
             it."
        ),
        Arithmetic::TrueDivide if left.is_a("int") && right.is_a("int") => {
            let at = it.event?;
            let wants_int =
                at.question().raised("TypeError") && at.question().message().contains("int");
            let is_sure = x.abs() > INEXACT_FLOAT || at.is_blamed() && wants_int;
            require(is_sure || !has_rest && at.is_prominent())?;
            found!(
                if is_sure { Sure } else { Background },
                "`/` is true division, and always gives a float, even for two ints that divide \
                 evenly: {sum}. `//` gives an int."
            )
        }
        _ => None,
    }
}

fn fraction_matters(at: At) -> Option<Certainty> {
    let is_scaled = at.node().has_parent(Kind::Binary(Arithmetic::Multiply));
    let is_halving =
        at.node().parent().is_some_and(|it| matches!(it.kind, Kind::Binary(_))) && !is_scaled;
    match at.value().truth()? {
        _ if is_halving => None,
        false if is_scaled || at.is_prominent() => Some(Likely),
        _ if is_scaled => Some(Possible),
        _ => Some(Background),
    }
}
