//! Python does not convert between strings and numbers, or between kinds of container, for an
//! operator.
//!
//! ```python
//! age = "30"
//! print(age + 1)
//! ```

use crate::causes::prelude::*;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    let (step, (left, right)) = (it.step(), it.operands()?);
    let function = step
        .function()
        .filter(|function| it.operator().is_some() || matches!(function, Function::Compare(_)))?;
    let message = it.event.filter(|_| it.raised("TypeError"))?.message();
    // It may be the items of two containers that do not go together, or a format and its values.
    let mut words = message.split(|it: char| !it.is_alphanumeric() && it != '_');
    let is_format = left.is_a("str") && it.operator() == Some(Arithmetic::Remainder);
    let are_sequences = ["list", "tuple"].iter().any(|it| left.is_a(it) && right.is_a(it));
    require(!are_sequences || it.operator().is_some())?;
    require(
        words.any(|it| it == right.type_name())
            && !is_format
            && !step.any(&|it| it.calls_custom_method() && it.error().is_some()),
    )?;
    let side = |index, value: &Value| match value {
        Value::None => format!("{} is None{}", it.operand(index), it.from(index)),
        _ => format!("{} is {}{}", it.with_value(index), a(value.type_name()), it.from(index)),
    };
    let is_right_odd = right.is_none()
        || it.origin(0).is_none()
        || right.is_a("str") && !left.is_none() && it.origin(1).is_some();
    let is_mixed = left.is_a("str") && right.as_number().is_some()
        || right.is_a("str") && left.as_number().is_some();
    let rule = when(is_mixed, " Python never converts between a string and a number unasked.");
    found!(
        if left.is_none() || right.is_none() { Background } else { Possible },
        fix = it.origin(usize::from(is_right_odd)),
        "`{}` is not defined between these types: {}, and {}.{rule}",
        crate::function::symbol(function)?,
        side(0, left),
        side(1, right)
    )
    .map(Finding::with_tree)
}
