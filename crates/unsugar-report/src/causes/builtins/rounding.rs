//! `round` sends a half to the even neighbour, and `int` cuts towards zero.
//!
//! ```python
//! print(round(2.5))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (argument, result) = (at.argument(0)?, at.result()?);
    let Value::Float(number) = *argument.value() else { return None };
    let digits = at.argument(1).map_or(Some(0.0), |it| it.value().as_number())?;
    let written = crate::show::float(number);
    let is_half = written
        .split_once('.')
        .is_some_and(|it| it.1.ends_with('5') && it.1.len() as f64 == digits + 1.0);
    let went_down = result.as_number()?.abs() < number.abs();
    match at.builtin()? {
        "round" if is_half && went_down && (number * 1024.0).fract() == 0.0 => found!(
            Sure,
            "`round` sends an exact half to the nearest even digit (banker's rounding), and not \
             always up. So {written} became {}.",
            at.shown()
        ),
        "round" if is_half && went_down => found!(
            Sure,
            "The float {written} is stored as a binary fraction slightly less than that, \
             {number:.20}…, so it is no exact half, and `round` gave {}.",
            at.shown()
        ),
        "int" if number.fract().abs() >= 0.5 || number < 0.0 && number.fract() != 0.0 => found!(
            Possible,
            "`int` truncates towards zero, and does not round: {written} became {}.",
            at.shown()
        ),
        _ => None,
    }
}
