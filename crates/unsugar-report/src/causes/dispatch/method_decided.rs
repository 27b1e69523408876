//! A special method of yours decides what an operator means, and its result is taken as it is.
//!
//! ```python
//! class Queue:
//!     def __len__(self): return 0
//! print("ready" if Queue() else "missing")
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let end = at.callbacks().next_back().filter(|it| {
        it.frame().name().starts_with("__")
            && !matches!(it.frame().name(), "__init__" | "__getattr__" | "__get__" | "__enter__")
    })?;
    let (frame, operand) = (end.frame(), at.operands().next());
    let (method, place) =
        (format!("{} ({})", frame.title(), at.run.line(frame.node())), at.run.place(frame.node()));
    let gave = if end.moment() == Moment::Left { &Value::None } else { end.value() };
    require(end.moment() == Moment::Returned || frame.end().is_some())?;
    let finding = match (frame.name(), gave) {
        ("__len__", Value::Int(0))
            if at.truth() == Some(false)
                || matches!(at.kind(), Kind::Not | Kind::Or | Kind::And)
                || at.builtin() == Some("bool") =>
        {
            found!(
                Sure,
                fix = place,
                "{} counts as false (is falsy) although it is there: its class has no `__bool__`, \
                 so Python asked {method}, and a length of 0 is false. `is None` tests for a \
                 missing object.",
                operand?.code()
            )
        }
        ("__bool__", Value::Bool(false)) => found!(
            Likely,
            fix = place,
            "{} counts as false because {method} returned False. `is None` tests for a missing \
             object.",
            operand?.code()
        ),
        (
            "__eq__" | "__lt__" | "__gt__" | "__le__" | "__ge__" | "__contains__" | "__ne__",
            Value::None,
        ) => found!(
            Sure,
            fix = end,
            "{method} ended without returning a value, so it gave None, which counts as false."
        ),
        ("__str__" | "__repr__" | "__bool__" | "__len__" | "__hash__" | "__iter__", _)
            if at.raised("TypeError") =>
        {
            let wanted = match frame.name() {
                "__bool__" => "a bool",
                "__len__" | "__hash__" => "an int",
                "__iter__" => "an iterator, which has a `__next__`",
                _ => "a string",
            };
            found!(
                Sure,
                fix = end,
                "{method} returned {}, and it must return {wanted}.",
                at.show(gave)
            )
        }
        (_, Value::NotImplemented)
            if at.error().is_some() || matches!(at.kind(), Kind::Compare(_)) =>
        {
            found!(
                Likely,
                fix = end,
                "{method} returned NotImplemented for {}, and so declined. The other operand had \
                 no answer either{}.",
                frame.parameters().nth(1)?.a_type(),
                if at.error().is_none() { ", so Python compared by identity" } else { "" }
            )
        }
        (_, gave)
            if gave.type_name() == "NotImplementedError"
                || gave.as_class().is_some_and(|it| it.name == "NotImplementedError") =>
        {
            found!(
                Sure,
                fix = end,
                "{method} returned NotImplementedError, an exception, which Python takes as the \
                 result. To decline, return the value NotImplemented."
            )
        }
        (
            "__eq__" | "__lt__" | "__gt__" | "__contains__" | "__getitem__" | "__missing__"
            | "__ne__",
            _,
        ) if at.error().is_none() => found!(
            Background,
            fix = place,
            "{} was decided by {method}, which returned {}.",
            at.code(),
            at.show(gave)
        ),
        _ => None,
    };
    finding.map(Finding::with_tree)
}
