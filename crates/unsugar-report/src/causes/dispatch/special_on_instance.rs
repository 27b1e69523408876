//! Operators and built-ins look a special method up on the class, never on the instance.
//!
//! ```python
//! class Results: pass
//! results = Results()
//! results.__len__ = lambda: 3
//! print(len(results))
//! ```

use super::protocol;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    protocol::asked(at).into_iter().find_map(|(operand, methods)| {
        let life = operand.life()?;
        if let Some(class) = operand.value().as_class() {
            let method = methods.iter().find(|it| {
                class.method(it).is_some()
                    && operand.value().class().is_none_or(|meta| meta.method(it).is_none())
            })?;
            require(
                at.error().is_some() && *method != "__call__"
                    || matches!(*method, "__str__" | "__repr__"),
            )?;
            return found!(
                Likely,
                fix = operand.binding().filter(|it| it.node().statement().kind == Kind::Assign),
                "{} is the class `{}` itself, not an instance of it. Its `{method}` serves \
                 instances: for the class, Python asks the metaclass, `type`.",
                operand.code(),
                class.name
            );
        }
        let store = methods.iter().find_map(|name| life.stores(name).rfind(|it| it.id < at.id));
        let method = store.and_then(At::name).or_else(|| {
            operand
                .value()
                .class()?
                .method("__getattr__")
                .filter(|_| at.raised("TypeError"))
                .and(methods.first().copied())
        })?;
        match store {
            Some(store) => found!(
                Sure,
                fix = store,
                "{} ({}) put `{method}` on the instance. Python looks a special method up on the \
                 class (the type) only, so it ignores that one.",
                code(store.node().statement().text()),
                store.line()
            ),
            None => found!(
                Sure,
                "`{}` has no `{method}`. Python looks a special method up on the class (the type) \
                 only, so its `__getattr__` is not asked for one.",
                operand.value().type_name()
            ),
        }
    })
}
