//! With parentheses, a function runs at once, and it is its result that is passed on.
//!
//! ```python
//! def greet(): print("hello")
//! handlers = {"hi": greet()}
//! handlers["hi"]()
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let is_callable = |it: &Value| it.class().is_some_and(|it| it.has("__call__"));
    let wants_function = |it: &At| matches!(it.role(), Role::Keyword(name) if matches!(&**name, "key" | "target" | "callback" | "command" | "default_factory"));
    let first = at.argument(0).filter(|_| {
        matches!(at.builtin(), Some("map" | "filter" | "defaultdict"))
            || at.library("atexit").is_some()
            || at.method().is_some_and(|it| it.1 == "submit")
    });
    let wanted = at
        .callee()
        .filter(|_| at.raised("TypeError"))
        .into_iter()
        .chain(at.operands().filter(wants_function))
        .chain(first);
    let early = wanted.filter(|it| !is_callable(it.value())).find_map(|it| {
        it.trail().find(|it| {
            *it.kind() == Kind::Call
                && it.result().is_some()
                && it.builtin_method().is_none_or(|it| !matches!(it.1, "get" | "pop"))
        })
    })?;
    require(early.user().is_some_and(|it| {
        it.moment() != Moment::Bound
            || matches!(it.role(), Role::Parameter(_))
            || it.name() != early.callee().and_then(At::name)
    }))?;
    found!(
        Sure,
        fix = early,
        "{} ({}) has parentheses, so it was called immediately, and its result, {}, was passed on \
         where a function is needed. Pass {} without them, or wrap the call in a lambda.",
        early.code(),
        early.line(),
        early.shown(),
        early.callee()?.code()
    )
}

pub(super) fn nearby(at: At, _: At) -> Option<Finding> {
    at_event(at).filter(|_| at.result().is_some())
}
