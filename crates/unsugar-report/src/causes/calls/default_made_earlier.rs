//! A default value is evaluated once, when the `def` runs.
//!
//! ```python
//! rate = 2
//! def fee(amount, rate=rate): return amount * rate
//! rate = 5
//! print(fee(10))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let default = at.binding_default().filter(|it| *it.kind() != Kind::Literal)?;
    let parts = default.frame().before(default).take_while(|it| default.node().holds(it.node()));
    let mut parts = parts.take(50).chain([default]);
    let rule = format!(
        "The default {default} of {at} was evaluated once, when the function was defined on {}, \
         and not at each call",
        default.line()
    );
    if let Some((read, change)) = parts.clone().find_map(|it| Some((it, change_since(it, at)?))) {
        return found!(
            Sure,
            fix = default,
            "{rule}. It is still {}, though {read} became {} on {}.",
            default.shown(),
            change.shown(),
            change.line()
        );
    }
    require(parts.any(may_vary) && !is_mutable(default.value()))?;
    found!(
        Likely,
        fix = default,
        "{rule}. Every call that leaves it out gets that same {}.",
        default.shown()
    )
}

/// Whether it is a call that could give something else the next time.
pub(in crate::causes) fn may_vary(at: At) -> bool {
    let is_plain = at.called_class().is_some()
        || at.builtin_name().is_some_and(|it| {
            !matches!(it, "next" | "len" | "input" | "now" | "today" | "utcnow" | "random" | "pop")
        });
    let converts = at.operands().take(4).chain(at.method().map(|it| it.0)).any(may_vary);
    at.callee().is_some() && !is_mutable(at.value()) && (!is_plain || converts)
}

/// The latest assignment, before `call`, of another value to what `read` read.
fn change_since<'t>(read: At<'t>, call: At<'t>) -> Option<At<'t>> {
    let name = read.result().and(read.name())?;
    let is_of_class = read.binding().is_some_and(|it| it.frame().kind() == ScopeKind::Class);
    let holder = read.object().or(call.frame().instance().filter(|_| is_of_class));
    let stores = holder.and_then(At::life).into_iter().flat_map(|it| it.stores(name));
    let change = read.bindings().chain(stores).rfind(|it| it.id < call.id)?;
    // In a loop, a default is the very way to keep the value of one round.
    let is_loop =
        |it: &Syntax| matches!(it.kind, Kind::For | Kind::While | Kind::Comprehension(..));
    let is_capture = read.node().outwards().filter(is_loop).any(|it| it.holds(change.node()));
    Some(change).filter(|it| it.id > read.id && !it.value().is_same(read.value()) && !is_capture)
}
