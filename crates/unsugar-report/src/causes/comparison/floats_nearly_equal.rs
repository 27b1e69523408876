//! A float is a binary fraction, so most decimals are slightly off, and the errors add up.
//!
//! ```python
//! print(0.1 + 0.2 == 0.3)
//! ```

use super::difference::{first_difference, searched};
use crate::causes::prelude::*;

const RULE: &str = "A float is a binary fraction, so most decimals have no \
exact representation, and rounding errors add up";

pub(super) fn at_event(at: At) -> Option<Finding> {
    let ordered = at
        .pair()
        .filter(|_| matches!(at.kind(), Kind::Compare(_)) && at.result().is_some())
        .map(|(a, b)| (a.value(), b.value()));
    let pairs = searched(at).into_iter().map(|(a, b, _)| {
        first_difference(a, b).and_then(|it| it.parts[0].zip(it.parts[1])).unwrap_or((a, b))
    });
    let are_near = |(a, b): &(&Value, &Value)| {
        a.as_number()
            .zip(b.as_number())
            .is_some_and(|(x, y)| x != y && (x - y).abs() <= 1e-9 * x.abs().max(y.abs()).max(1.0))
            && (a.is_a("float") || b.is_a("float"))
    };
    if let Some((a, b)) = pairs.chain(ordered).find(are_near) {
        return found!(
            Sure,
            "{} and {} are nearly equal, but not exactly. {RULE}. `math.isclose` allows for that.",
            at.show(a),
            at.show(b)
        );
    }
    // Its shortest form has a long run of zeros or nines.
    let is_off = |value: &Value| matches!(value, Value::Float(number) if crate::show::float(*number).split('e').next().is_some_and(|it| it.len() > 15 && (it.contains("00000000") || it.contains("99999999"))));
    let floors = matches!(at.builtin(), Some("int"))
        || matches!(at.library("math"), Some("floor" | "ceil" | "trunc"));
    if let Some(argument) = at.argument(0).filter(|it| floors && is_off(it.value())) {
        return found!(
            Sure,
            "{} is {}, just short of or past a whole number, and {} cut it to {}. {RULE}.",
            argument.code(),
            argument.shown(),
            at.callee()?.code(),
            at.shown()
        );
    }
    if let Some(argument) = at.argument(0).filter(|it| {
        it.value().is_a("float")
            && matches!(at.value().type_name(), "Decimal" | "Fraction")
            && at.shown().len() > 25
    }) {
        return found!(
            Sure,
            "{} was given the float {}, which was already inexact, and keeps its exact binary \
             value. Give it a string.",
            at.callee()?.code(),
            argument.shown()
        );
    }
    require(
        is_off(at.result()?)
            && at.source().is_none()
            && at.is_prominent()
            && *at.kind() != Kind::Literal,
    )?;
    found!(Likely, "{} ({}) gave {}. {RULE}.", at.code(), at.line(), at.shown())
}
