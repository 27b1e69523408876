//! The methods of `dict` and `list` do not call one another, so they miss a subclass's overrides.
//!
//! ```python
//! class Upper(dict):
//!     def __setitem__(self, key, value): super().__setitem__(key.upper(), value)
//! codes = Upper()
//! codes.update(tea=1)
//! print(codes)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let made = at
        .callee()
        .and_then(|it| it.value().as_class())
        .filter(|it| it.method("__init__").is_none() && at.operands().len() > 1)
        .map(|it| (it, "__init__"));
    let (class, method) = made.or_else(|| at.builtin_method().and_then(|it| Some((it.0.value().class()?, it.1))))
        .or_else(|| at.operands().next().filter(|_| matches!(at.kind(), Kind::Augmented(_)))?.value().class().map(|it| (it, "__iadd__")))
        .or_else(|| at.pair().filter(|_| matches!(at.kind(), Kind::Compare(links) if matches!(links[0], Relation::In | Relation::NotIn)))?.1.value().class().map(|it| (it, "__contains__")))?;
    let base = class
        .mro()
        .find(|it| it.is_builtin && it.name != "object")
        .filter(|_| at.result().is_some() && at.callbacks().next().is_none())?;
    let missed = match method {
        "update" | "setdefault" | "__init__" if base.extends_builtin("dict") => "__setitem__",
        "get" | "pop" | "items" | "values" | "__contains__" => "__getitem__",
        "extend" | "insert" | "__iadd__" | "__init__" => "append",
        _ => return None,
    };
    let place = at.run.show.definition(class.method(missed)?)?;
    let line = at.run.line_of(&place);
    found!(
        Sure,
        "{} ({}) is `{}`'s own `{method}`, written in C, which works on the storage directly. It \
         bypasses the overridden `{}.{missed}` ({line}), and never calls it. \
         `collections.UserDict` and `UserList` are made to be subclassed.",
        at.code(),
        at.line(),
        base.name,
        class.name
    )
}
