//! A decorator runs when the function is defined, and the name is bound to whatever it returns.
//!
//! ```python
//! def logged(function):
//!     def wrapper(): return function()
//!     return wrapper
//! @logged
//! def greet(): return "hello"
//! print(greet.__name__)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let subject = at
        .object()
        .filter(|_| {
            matches!(at.name(), Some("__name__" | "__doc__" | "__qualname__"))
                || at.raised("AttributeError")
        })
        .or(at.callee())?;
    let decorated = subject.trail().find(|it| it.moment() == Moment::Decorated)?;
    let (decorator, original) = decorated.pair()?;
    let (name, line) = (decorated.node().parent()?.name()?, decorated.line());
    require(!decorated.value().is_same(original.value()))?;
    let inner = decorated.value().definition();
    if at.object().is_some() {
        require(inner.is_some_and(|it| !it.qualified_name.ends_with(name)))?;
        return found!(
            Sure,
            fix = decorated,
            "The decorator on {line} replaced `{name}` with the function that it returned, its \
             wrapper `{}`, so {} is that one's. `functools.wraps` copies the name and the \
             docstring.",
            inner?.name,
            at.code()
        );
    }
    let factory = decorated.callbacks().next_back()?.frame();
    let takes_function =
        |it: Syntax| it.descendants().skip(1).any(|it| matches!(it.kind, Kind::Function(_)));
    match inner.and_then(|it| at.run.written(it)) {
        Some(written)
            if takes_function(written)
                && decorator.callee().is_none()
                && (at.error().is_some() || at.value().definition().is_some()) =>
        {
            found!(
                Sure,
                fix = decorated,
                "{} is a decorator factory, and is used without parentheses on {line}. So \
                 `{name}` itself was passed as its argument {}, and was replaced by the inner \
                 decorator, not by a wrapper.",
                decorator.code(),
                factory.parameters().next()?.code()
            )
        }
        None if at.raised("TypeError")
            && !decorated.value().class().is_some_and(|it| it.has("__call__"))
            && !decorated.value().is_none() =>
        {
            found!(
                Sure,
                fix = factory.returned(),
                "The decorator on {line} returned {}, not a function, and that replaced `{name}`. \
                 It must return the wrapper without calling it.",
                decorated.shown()
            )
        }
        _ => None,
    }
}
