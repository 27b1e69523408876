//! `~`, `&` and `|` work on the bits of integers, and a bool is an integer.
//!
//! ```python
//! is_open = True
//! print("closed" if ~is_open else "open")
//! ```

use crate::causes::prelude::*;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    let (step, result) = (it.step(), it.step().value());
    match (step.function()?, &step.operands[..]) {
        (Function::Unary(unsugar_record::Unary::Invert), [Value::Bool(_)]) => found!(
            Sure,
            "`~` is the bitwise inverse of an int, and a bool is an int, so for {} it gave {}, \
             which counts as true. `not` negates a bool.",
            it.with_value(0),
            it.value(result?)
        ),
        (Function::Binary(Arithmetic::And), [left @ (Value::Int(_) | Value::Bool(_)), right])
            if left.truth()?
                && right.truth()?
                && !result?.truth()?
                && it.event?.user()?.truth().is_some()
                && !it
                    .event?
                    .node()
                    .children()
                    .any(|it| it.is_constant || it.text() == it.text().to_uppercase()) =>
        {
            found!(
                Likely,
                "`&` is the bitwise and, not the logical `and`. {} and {} are both true, but have \
                 no bit in common, so it gave 0.",
                it.with_value(0),
                it.with_value(1)
            )
        }
        (Function::Binary(Arithmetic::Add | Arithmetic::Multiply), operands)
            if it.event?.is_prominent() && operands.iter().any(|it| it.as_bool().is_some()) =>
        {
            found!(
                Possible,
                "`bool` is a subclass of `int`, so True and False count as 1 and 0: this gave {}.",
                it.value(result?)
            )
        }
        _ => None,
    }
}
