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
    require(!methods.iter().any(|it| has(value, it)) && !methods.contains(&"__repr__"))?;
    // The interpreter names the type that it turned down, or the method.
    require([value.type_name(), method].iter().any(|it| at.message().contains(it)))?;
    require(!matches!(
        value.shape(),
        Shape::Class(_)
            | Shape::Function(_)
            | Shape::Method(..)
            | Shape::Builtin(..)
            | Shape::Module(_)
    ))?;
    if let Some(getter) = operand
        .callbacks()
        .next()
        .filter(|it| method == "__call__" && operand.name() == Some(it.frame().name()))
    {
        return found!(
            Sure,
            "{operand} is a property, so reading it already ran {} and gave {}. The parentheses \
             then try to call that.",
            getter.frame(),
            operand.shown()
        );
    }
    let origin = operand.distant_origin();
    let from = optional(origin, |it| format!(", from {}", it.line()));
    let (certainty, reason) = reason(value, method);
    let fix = origin.filter(|_| {
        !matches!(method, "__setitem__" | "__delitem__" | "__call__")
            || value.container().is_none() && !value.is_a("str")
    });
    found!(
        certainty,
        fix = fix,
        "{} is {}{from}, which has no `{method}`{reason}.",
        operand.with_value(),
        operand.a_type()
    )
}

fn reason(value: &Value, method: &str) -> (Certainty, &'static str) {
    let is_lazy = value.is_iterator() || value.container() == Some(Container::View);
    match method {
        "__setitem__" | "__delitem__" if is_immutable(value) && has(value, "__getitem__") => (
            Sure,
            ": it is immutable, so its items cannot be changed. Build a new one, or use a list",
        ),
        "__getitem__" | "__len__" | "__reversed__" if is_lazy => (
            Sure,
            ": it is a lazy iterator or view, not a list. `list(…)` makes a list of its items",
        ),
        "__getitem__" if value.container().is_some() => {
            (Sure, ": it has no order, and so no indexes")
        }
        "__next__" if has(value, "__iter__") => {
            (Sure, ": it is an iterable, but not an iterator. `iter(…)` gives its iterator")
        }
        "__call__" if value.container().is_some() && has(value, "__getitem__") => {
            (Possible, ". Parentheses call, and square brackets look an item up")
        }
        "__iter__" if value.is_a("int") => (Possible, ". To count up to a number takes `range(…)`"),
        _ => (if value.is_none() { Background } else { Possible }, ""),
    }
}

fn has(value: &Value, method: &str) -> bool {
    match value {
        Value::Text(..) => {
            matches!(method, "__getitem__" | "__len__" | "__iter__" | "__contains__")
        }
        _ => value.has(method),
    }
}
