//! An argument is evaluated before the call, even the default of a `get` whose key is there.
//!
//! ```python
//! prices = {"tea": 3}
//! print(prices.get("tea", prices["other"]))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.is_effect())?;
    let (argument, node) = at.with_callers().find_map(|it| match it.error() {
        Some(_) => Some((it, it.node().outwards().find(|it| is_default(*it))?)),
        None => Some((it, it.node())).filter(|_| it != at && is_wasted(it)),
    })?;
    found!(
        Likely,
        fix = argument,
        "{} is an argument, so it is always evaluated before the call, even when its value is not \
         needed.",
        at.run.cited(node)
    )
}

fn is_default(argument: Syntax) -> bool {
    let Some(call) = argument.parent().filter(|it| it.kind == Kind::Call) else { return false };
    let index = match call.child(Role::Callee).and_then(Syntax::name) {
        Some("get" | "setdefault" | "next" | "pop" | "getenv") => 1,
        Some("getattr") => 2,
        _ => return false,
    };
    call.children_as(Role::Argument).nth(index) == Some(argument)
}

/// Whether the function that it was passed to has made no use of it, this time.
fn is_wasted(argument: At) -> bool {
    let Some(user) = argument.user() else { return false };
    match user.role() {
        Role::Parameter(_) => user.user().is_none() && argument.called_class().is_none(),
        _ if user.library("logging") == Some("debug") => true,
        _ => {
            let was_there = user.source().is_some_and(|it| it != argument);
            is_default(argument.node()) && (was_there || !user.value().is_same(argument.value()))
        }
    }
}
