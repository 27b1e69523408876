//! With parentheses, a function runs at once, and it is its result that is passed on.
//!
//! ```python
//! def greet(): print("hello")
//! handlers = {"hi": greet()}
//! handlers["hi"]()
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let value = wanted_function(at).filter(|it| !it.value().has("__call__"))?;
    let is_lookup = |it: &At| matches!(it.builtin_name(), Some("get" | "pop" | "getattr" | "next"));
    // What a property's getter calls is its own affair.
    let mut trail = value.trail().take_while(|it| it.moment() != Moment::Returned);
    let early = trail.find(|it| it.callee().is_some() && !is_lookup(it))?;
    // In `f(x)(y)`, nothing is passed on.
    let function = early.callee().filter(|_| *early.role() != Role::Callee)?;
    require(early.user()?.name() != function.name())?;
    // One that has a result for other calls may be there to make or choose a function.
    let has_result = |it: Syntax| it.kind == Kind::Return && it.children().next().is_some();
    let can_give = early.called().is_some_and(|it| it.node().descendants().any(has_result));
    require(!(can_give && early.value().is_none()))?;
    // A result that is only given a name may well be meant, and the later call be the slip.
    if matches!(early.node().parent()?.kind, Kind::Assign | Kind::Annotated) {
        return found!(
            if early.value().is_none() { Sure } else { Possible },
            fix = early,
            "{} has parentheses, so it was called immediately. {value} is its result, {}, and not \
             the function {function}, so it cannot be called.",
            early.cited(),
            early.shown()
        );
    }
    found!(
        Sure,
        fix = early,
        "{} has parentheses, so it was called immediately, and its result, {}, was passed on \
         where a function is needed. Pass {function} without them, or wrap the call in a lambda.",
        early.cited(),
        early.shown()
    )
}

pub(super) fn nearby(at: At, _: At) -> Option<Finding> {
    at_event(at).filter(|_| at.result().is_some())
}

/// The operand that has to be callable.
fn wanted_function(at: At) -> Option<At> {
    let callee = at.callee()?;
    if !callee.value().has("__call__") {
        return Some(callee).filter(|_| at.raised("TypeError"));
    }
    let library = ["threading", "multiprocessing", "tkinter", "dataclasses", "atexit"];
    match (at.builtin_name(), library.into_iter().find_map(|it| at.library(it))) {
        (Some("map" | "filter" | "defaultdict"), _) | (_, Some("register")) => at.argument(0),
        (Some("sorted" | "sort" | "min" | "max"), _) => at.keyword("key"),
        (_, Some("Timer")) => at.argument(1),
        (_, Some(_)) => {
            ["target", "command", "default_factory"].into_iter().find_map(|it| at.keyword(it))
        }
        _ => at.method().filter(|it| it.1 == "submit" && at.called().is_none()).and(at.argument(0)),
    }
}
