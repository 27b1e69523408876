//! `round` sends a half to the even neighbour, and `int` cuts towards zero.
//!
//! ```python
//! print(round(2.5))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    at.result()?;
    match at.builtin() {
        Some("round") => {
            let digits = at
                .argument(1)
                .or(at.keyword("ndigits"))
                .map_or(Some(0.0), |it| it.value().as_number())?;
            half(at.argument(0)?.value().as_number()?, digits as i32, &at.shown(), "`round`")
        }
        Some("int") => truncated(at),
        _ if *at.kind() == Kind::FormattedString => at.operands().find_map(formatted),
        _ => None,
    }
}

/// For a field such as `{price:.2f}`.
fn formatted(field: At) -> Option<Finding> {
    let format = field.node().parent()?.text().rsplit_once(':')?.1;
    let digits = format.strip_suffix("f}")?.rsplit_once('.')?.1.parse::<u8>().ok()?;
    let number = field.value().as_number()?;
    let result = format!("{number:.0$}", usize::from(digits));
    half(number, digits.into(), &result, "formatting")
}

/// A number that is written with a 5 just past the last digit kept, and went towards zero.
fn half(number: f64, digits: i32, result: &str, who: &str) -> Option<Finding> {
    let written = number.to_string();
    let is_half = match usize::try_from(digits) {
        Ok(kept) => written.split_once('.')?.1.get(kept..)? == "5",
        Err(_) => (number / 10_f64.powi(-digits)).fract().abs() == 0.5,
    };
    require(is_half && result.parse::<f64>().ok()?.abs() < number.abs())?;
    match digits < 0 || format!("{number:.60}").trim_end_matches('0') == written {
        true => found!(
            Sure,
            "{who} sends an exact half to the nearest even digit (banker's rounding), and not \
             always up. So {written} became {result}."
        ),
        false => found!(
            Sure,
            "The float {written} is stored as a binary fraction that falls slightly short of \
             that, {number:.20}…, so it is no exact half, and {who} gave {result}."
        ),
    }
}

fn truncated(at: At) -> Option<Finding> {
    let Value::Float(number) = *at.argument(0)?.value() else { return None };
    require(number.fract() >= 0.5 || number.fract() < 0.0)?;
    found!(
        if at.is_prominent() { Possible } else { Background },
        "`int` truncates towards zero, and does not round: {number} became {}.",
        at.shown()
    )
}
