//! Python does not convert between strings and numbers, or between kinds of container, for an
//! operator.
//!
//! ```python
//! age = "30"
//! print(age + 1)
//! ```

use crate::causes::prelude::*;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    let function = it.step().function().filter(|it| {
        matches!(it, Function::Binary(_) | Function::InPlace(_) | Function::Compare(_))
    })?;
    let (left, right) = it.operands().filter(|_| it.raised("TypeError"))?;
    let symbol = crate::function::symbol(function)?;
    if left.is_a("str") && function == Function::Binary(Arithmetic::Remainder) {
        let count = left.as_text()?.replace("%%", "").matches('%').count();
        return match right.length().filter(|_| right.is_a("tuple")) {
            Some(length) if length != count => found!(
                Sure,
                fix = it.origin(1),
                "{} is a tuple, so `%` takes it as {}, for a format with {}. To format the tuple \
                 itself, wrap it in another: `(x,)`.",
                it.with_value(1),
                counted(length, "separate argument"),
                counted(count, "field")
            ),
            None if count > 1 => found!(
                Sure,
                "The format has {count} fields, and `%` got one value, {}. Several values go in a \
                 tuple, in parentheses: `%` binds tighter than a comma.",
                it.with_value(1)
            ),
            _ => None,
        };
    }
    let step = it.step();
    require(!step.any(&|it| it.calls_custom_method() && it.error().is_some()))?;
    let kind =
        |value: &Value| if value.is_none() { "None".to_owned() } else { a(value.type_name()) };
    let finding = match (function, left.class()) {
        (Function::Compare(comparison), Some(class))
            if left.type_name() == right.type_name()
                && class.method(comparison.method()).is_none()
                && !class.is_builtin =>
        {
            let own = ["__lt__", "__le__", "__gt__", "__ge__", "__eq__"]
                .into_iter()
                .filter(|it| class.method(it).is_some())
                .map(code);
            let own = Some(listed(own))
                .filter(|it| !it.is_empty())
                .map(|it| {
                    format!(
                        " Python does not derive it from {it}: `functools.total_ordering` does."
                    )
                })
                .unwrap_or_default();
            found!(
                Sure,
                fix = it.place_of(class),
                "`{}` defines no `{}` and no `{}`, so `{symbol}` has no order to go by.{own}",
                class.name,
                comparison.method(),
                comparison.reflected().method()
            )
        }
        _ => {
            it.event?;
            let odd = usize::from(
                right.is_none()
                    || right.is_a("str") && !left.is_none() && it.origin(1).is_some()
                    || it.origin(0).is_none(),
            );
            let is_text_and_number = [left, right].iter().any(|it| it.is_a("str"))
                && [left, right].iter().any(|it| it.as_number().is_some());
            let rule = if is_text_and_number {
                " Python never converts between a string and a number unasked."
            } else {
                ""
            };
            let certainty = if left.is_none() || right.is_none() { Background } else { Possible };
            found!(
                certainty,
                fix = it.origin(odd),
                "`{symbol}` is not defined between these types: {} is {}{}, and {} is {}{}.{rule}",
                it.with_value(0),
                kind(left),
                it.from(0),
                it.with_value(1),
                kind(right),
                it.from(1)
            )
        }
    };
    finding.map(Finding::with_tree)
}
