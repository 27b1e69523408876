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
    // What an `__init__` hands to `super()` leaves no trace of its own on the history.
    let inside = at.entered("__init__").into_iter().flat_map(|it| it.events().take(50));
    [at].into_iter().chain(inside).find_map(bypass)
}

fn bypass(at: At) -> Option<Finding> {
    let (class, method) =
        native_call(at).filter(|_| at.result().is_some() && at.callbacks().len() == 0)?;
    let base = class.mro().find(|it| it.is_builtin)?;
    let missed = match (method, base.extends_builtin("dict")) {
        ("update" | "setdefault" | "__init__" | "__ior__", true) => "__setitem__",
        ("get" | "pop" | "items" | "values" | "__contains__", true) => "__getitem__",
        ("extend" | "insert" | "__iadd__" | "__init__", false) if base.name == "list" => "append",
        ("append" | "extend", false) if base.name == "list" => "__setitem__",
        _ => return None,
    };
    let own = at.run.method(class, missed).filter(|_| at.frame().name() != missed)?;
    found!(
        Sure,
        "{} is `{}`'s own `{method}`, written in C, which works on the storage directly. It \
         bypasses the overridden `{}.{missed}` ({}), and never calls it. `collections.UserDict` \
         and `UserList` are made to be subclassed.",
        at.cited(),
        base.name,
        class.name,
        at.run.line(own)
    )
}

/// The class of the object that it works on, and the special or plain method that does the work.
fn native_call(at: At<'_>) -> Option<(&Class, &str)> {
    let (object, method) = match (at.kind(), at.method()) {
        (Kind::Augmented(operator), _) => (at.operands().next()?, operator.methods()[2]),
        (Kind::Compare(_), _) if matches!(at.relation()?, Relation::In | Relation::NotIn) => {
            (at.pair()?.1, "__contains__")
        }
        (_, Some((proxy, "__init__")))
            if proxy.builtin() == Some("super") && at.operands().len() > 1 =>
        {
            (at.frame().instance()?, "__init__")
        }
        (_, Some(call)) => call,
        _ => (at.called_class().filter(|_| at.operands().len() > 1).map(|_| at)?, "__init__"),
    };
    Some((object.value().class()?, method))
}
