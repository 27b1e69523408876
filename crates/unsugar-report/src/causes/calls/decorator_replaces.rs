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
    first_of(at, &[wrapper_shows, factory_not_called, not_callable, class_replaced])
}

/// The event at which a decorator put this value in the place of another, and the name of that.
fn replaced(value: At<'_>) -> Option<(At<'_>, &str)> {
    let decorated = value.trail().find(|it| it.moment() == Moment::Decorated)?;
    require(!decorated.value().is_same(decorated.pair()?.1.value()))?;
    Some((decorated, decorated.node().parent()?.name()?))
}

fn wrapper_shows(at: At) -> Option<Finding> {
    let (function, attribute) = at.attribute().or(at.missing_attribute())?;
    let wrapper = function.value().definition()?;
    let (decorated, name) = replaced(function)?;
    require(match attribute {
        "__name__" | "__qualname__" => !at.value().as_text()?.ends_with(name),
        "__doc__" => at.run.written(wrapper)?.decorators().all(|it| it != "wraps"),
        _ => at.error().is_some(),
    })?;
    found!(
        Sure,
        fix = decorated,
        "The decorator on {} replaced `{name}` with the function that it returned, its wrapper \
         `{}`, so {at} is looked up on that. `functools.wraps` copies a function's name and \
         docstring.",
        decorated.line(),
        wrapper.name
    )
}

fn factory_not_called(at: At) -> Option<Finding> {
    let callee =
        at.callee().filter(|_| at.error().is_some() || at.value().definition().is_some())?;
    let (decorated, name) = replaced(callee).filter(|it| *it.0.kind() != Kind::Call)?;
    // What it returned is a decorator itself: a function inside that calls its parameter.
    let returned = at.run.written(decorated.value().definition()?)?;
    let function = returned.parameters().next()?.variable();
    let inside = returned.descendants().skip(1).filter(|it| matches!(it.kind, Kind::Function(_)));
    let mut uses = inside.flat_map(Syntax::descendants).filter(|it| it.variable() == function);
    require(uses.any(|it| it.role == Role::Callee))?;
    found!(
        Sure,
        fix = decorated,
        "{decorated} is a decorator factory, and is used without parentheses on {}. So `{name}` \
         itself was passed as its argument {}, and was replaced by the inner decorator, not by a \
         wrapper.",
        decorated.line(),
        decorated.callbacks().next_back()?.frame().parameters().next()?
    )
}

fn not_callable(at: At) -> Option<Finding> {
    let callee = at.callee().filter(|it| !it.value().has("__call__") && !it.value().is_none())?;
    let (decorated, name) = replaced(callee)?;
    found!(
        Sure,
        fix = decorated.callbacks().next_back()?.frame().returned(),
        "The decorator on {} returned {}, not a function, and that replaced `{name}`. It must \
         return the wrapper without calling it.",
        decorated.line(),
        decorated.shown()
    )
}

fn class_replaced(at: At) -> Option<Finding> {
    let mut functions =
        at.operands().filter(|it| it.value().definition().is_some() && *it.role() != Role::Callee);
    let (decorated, name) = at.error().and_then(|_| functions.find_map(replaced))?;
    require(decorated.pair()?.1.is_class())?;
    found!(
        Sure,
        fix = decorated,
        "The decorator on {} replaced the class `{name}` with the function that it returned, so \
         that name is no longer a class.",
        decorated.line()
    )
}
