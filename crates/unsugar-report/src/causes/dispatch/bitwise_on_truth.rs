//! `~`, `&` and `|` work on the bits of integers, and a bool is an integer.
//!
//! ```python
//! is_open = True
//! print("closed" if ~is_open else "open")
//! ```

use crate::causes::prelude::*;
use unsugar_record::Unary;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    let (step, result) = (it.step(), it.step().value()?);
    require(step.is(Function::Unary(Unary::Invert)) && step.operands.first()?.as_bool().is_some())?;
    found!(
        Sure,
        "`~` is the bitwise inverse of an int, so for {} it gave {}, which counts as true. `not` \
         negates a bool.",
        it.with_value(0),
        it.value(result)
    )
}

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (&Kind::Binary(operator), (left, right)) = (at.kind(), at.pair()?) else { return None };
    let has_bool = [left, right].iter().any(|it| it.value().as_bool().is_some());
    match (operator, at.result()?) {
        (Arithmetic::And, Value::Int(0)) if left.value().truth()? && right.value().truth()? => {
            require(
                at.user()?.tested().is_some() && (has_bool || !is_mask(left) && !is_mask(right)),
            )?;
            found!(
                Likely,
                "`&` is the bitwise and, not the logical `and`. {} and {} are both true, but have \
                 no bit in common, so it gave 0.",
                left.with_value(),
                right.with_value()
            )
        }
        (Arithmetic::Add | Arithmetic::Multiply, result) if has_bool && at.is_prominent() => {
            result.as_number()?;
            found!(
                Possible,
                "`bool` is a subclass of `int`, so True and False count as 1 and 0: {at} gave {}.",
                at.shown()
            )
        }
        _ => None,
    }
}

/// Whether it is a number that is written out, or a single bit that is defined outside the code at hand.
fn is_mask(operand: At) -> bool {
    let is_bit = matches!(operand.value(), Value::Int(number) if number.count_ones() == 1);
    let is_defined = operand.binding().is_none_or(|it| it.frame() != operand.frame())
        && operand.name().is_some();
    operand.node().is_constant
        || *operand.kind() == Kind::Binary(Arithmetic::LeftShift)
        || is_bit && is_defined
}
