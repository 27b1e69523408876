//! A float is a binary fraction, so most decimals are slightly off, and the errors add up.
//!
//! ```python
//! print(0.1 + 0.2 == 0.3)
//! ```

use super::difference::{ordered, unequal_parts};
use super::rounds::in_any_round;
use crate::causes::prelude::*;

const RULE: &str = "A float is a binary fraction, so most decimals have no exact representation, \
                    and rounding errors add up";

pub(super) fn at_event(at: At) -> Option<Finding> {
    in_any_round(at, compared)
        .or_else(|| first_of(at, &[cut, divided, kept_exactly, too_large, shown]))
}

pub(super) fn are_near(x: f64, y: f64) -> bool {
    let (gap, scale) = ((x - y).abs(), x.abs().max(y.abs()));
    if x == 0.0 || y == 0.0 {
        // Anything smaller is a small quantity in its own right.
        return (1e-20..=1e-12).contains(&gap);
    }
    // Between large numbers, such as two timestamps, only the last digit is noise.
    x != y && scale.is_finite() && gap <= (1e-12 * scale).min(1e-7).max(1e-15 * scale)
}

fn compared(at: At) -> Option<Finding> {
    let bounds = at.relation().and_then(|_| <[_; 2]>::try_from(ordered(at)).ok());
    let mut pairs = unequal_parts(at).map(|(a, b, _)| [a, b]).chain(bounds);
    let pair = pairs.find(|[a, b]| {
        (a.is_a("float") || b.is_a("float"))
            && a.as_number().zip(b.as_number()).is_some_and(|(x, y)| are_near(x, y))
    })?;
    let [a, b] = pair.map(|it| at.show(it));
    found!(
        Sure,
        "{a} and {b} are nearly equal, but not exactly. {RULE}. `math.isclose` allows for that{}.",
        when(pair.iter().any(|it| it.as_number() == Some(0.0)), ", given an `abs_tol`")
    )
}

fn cut(at: At) -> Option<Finding> {
    require(
        at.builtin() == Some("int")
            || matches!(at.library("math"), Some("floor" | "ceil" | "trunc")),
    )?;
    let argument = at.argument(0)?;
    let number = argument.value().as_number()?;
    require(are_near(number, number.round()) && at.result()?.as_number()? != number.round())?;
    found!(
        Sure,
        "{argument} is {}, just off a whole number, and {} took it to {}. {RULE}.",
        argument.shown(),
        at.callee()?,
        at.shown()
    )
}

/// `1.0 // 0.1` is 9, and leaves nearly all of 0.1.
fn divided(at: At) -> Option<Finding> {
    use Arithmetic::{FloorDivide, Remainder};
    require(matches!(
        at.kind(),
        Kind::Binary(FloorDivide | Remainder) | Kind::Augmented(FloorDivide | Remainder)
    ))?;
    let (left, right) = at.pair().filter(|_| at.value().is_a("float"))?;
    let (x, y) = (left.value().as_number()?, right.value().as_number()?);
    let times = (x / y).round();
    require(
        (1.0..1e9).contains(&times)
            && (x % y).abs() > y.abs() / 2.0
            && (x / y - times).abs() < 1e-13 * times,
    )?;
    found!(
        Sure,
        "As floats, {} is just short of {times} times {}, so {} gave {}. {RULE}.",
        left.shown(),
        right.shown(),
        at.cited(),
        at.shown()
    )
}

fn kept_exactly(at: At) -> Option<Finding> {
    require(matches!(&*at.called_class()?.name, "Decimal" | "Fraction"))?;
    let argument = at.argument(0).filter(|it| it.value().is_a("float"))?;
    let number = argument.value().as_number().filter(|it| it.fract() != 0.0)?;
    require(format!("{number:.60}").trim_end_matches('0') != number.to_string())?;
    found!(
        Sure,
        "{} was given the float {}, which was already inexact, and keeps its exact binary value. \
         Give it a string.",
        at.callee()?,
        argument.shown()
    )
}

/// Past 2**53, a float cannot tell whole numbers apart.
fn too_large(at: At) -> Option<Finding> {
    let Value::Float(result) = *at.result()? else { return None };
    let loses = |operand: At| match (operand.value(), at.kind()) {
        (&Value::Int(whole), _) if whole.unsigned_abs() > 1 << 53 => {
            whole as f64 as i128 != whole.into()
        }
        (value, Kind::Binary(Arithmetic::Add) | Kind::Augmented(Arithmetic::Add)) => {
            value.as_number() == Some(result)
                && at.operands().all(|it| it.value().truth() == Some(true))
        }
        _ => false,
    };
    require(result.is_finite() && at.callbacks().len() == 0 && at.operands().any(loses))?;
    found!(
        Likely,
        "A float has only about 16 significant digits (53 bits) of precision, so {} was rounded, \
         to {}.",
        at.cited(),
        at.shown()
    )
}

fn shown(at: At) -> Option<Finding> {
    let Value::Float(number) = *at.result()? else { return None };
    require(at.source().is_none() && at.is_prominent() && *at.kind() != Kind::Literal)?;
    let written = crate::show::float(number);
    let digits = written.split('e').next()?;
    let (_, fraction) = digits.split_once('.').filter(|_| digits.len() > 15)?;
    require(fraction.contains("00000000") || fraction.contains("99999999"))?;
    let mut seen = at.question().operands().take(20).chain([at.question()]);
    require(seen.any(|it| it.shown().contains(&written)))?;
    found!(Likely, "{} gave {written}. {RULE}.", at.cited())
}
