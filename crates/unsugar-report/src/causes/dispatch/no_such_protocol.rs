//! An object cannot be called, indexed, iterated or measured, as its type has no method for that.
//!
//! ```python
//! point = (1, 2)
//! point[0] = 5
//! ```

use super::protocol;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(
        at.raised("TypeError")
            || at.raised("AttributeError") && matches!(at.kind(), Kind::With { .. }),
    )?;
    let [(operand, methods)] = &protocol::asked(at)[..] else { return None };
    let (value, method) = (operand.value(), *methods.first()?);
    let has = |name: &&str| {
        value.class().map_or(
            matches!(value, Value::Text(..))
                && matches!(*name, "__getitem__" | "__len__" | "__iter__" | "__contains__"),
            |it| it.has(name),
        )
    };
    require(!methods.iter().any(has) && value.as_class().is_none())?;
    let origin = Some(operand.origin()).filter(|it| it.place() != at.place());
    let what = format!(
        "{} is {}{}",
        operand.with_value(),
        operand.a_type(),
        origin.map(|it| format!(", from {}", it.line())).unwrap_or_default()
    );
    let is_lazy = value.class().is_some_and(|it| it.has("__next__"))
        || value.container() == Some(Container::View);
    let property =
        operand.callbacks().next().filter(|_| matches!(operand.kind(), Kind::Attribute(_)));
    match method {
        "__setitem__" if has(&"__getitem__") => found!(
            Sure,
            "{what}, which is immutable: its items cannot be assigned. Build a new one, or use a \
             list."
        ),
        "__getitem__" | "__len__" | "__reversed__" if is_lazy => found!(
            Sure,
            fix = origin,
            "{what}: a lazy iterator or view, not a list, so it has no `{method}`. `list(…)` \
             makes a list of its items."
        ),
        "__call__" if let Some(getter) = property => found!(
            Sure,
            "{} is a property, so reading it already ran {} and gave {}. The parentheses then try \
             to call that.",
            operand.code(),
            getter.frame().title(),
            operand.shown()
        ),
        "__call__"
            if value.container() == Some(Container::Tuple)
                && operand.node().is_parenthesized
                && operand.node().lines.1 < at.node().lines.1
                || matches!(operand.kind(), Kind::Display(_)) =>
        {
            found!(
                Sure,
                "A comma is missing after {} ({}), so Python takes the parentheses that follow \
                 for a call of it.",
                operand.code(),
                operand.line()
            )
        }
        "__getitem__" if value.container().is_some() => {
            found!(Sure, fix = origin, "{what}, which has no order, and so no indexes.")
        }
        "__next__" if has(&"__iter__") => found!(
            Sure,
            fix = origin,
            "{what}: an iterable, but not an iterator, so it has no `__next__`. `iter(…)` gives \
             its iterator."
        ),
        _ if value.definition().is_some()
            || matches!(value.shape(), Shape::Builtin(..) | Shape::Module(_)) =>
        {
            None
        }
        _ => found!(
            if value.is_none() { Background } else { Possible },
            fix = origin,
            "{what}, which has no `{method}`."
        ),
    }
}
