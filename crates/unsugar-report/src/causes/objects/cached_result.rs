//! A cache hands out the very object that it keeps. A caller's change stays in it, and a change to
//! what the function read does not reach it.
//!
//! ```python
//! from functools import cache
//! @cache
//! def defaults(): return {"retries": 3}
//! defaults()["retries"] = 0
//! print(defaults())
//! ```

use super::sharing::{self, later_change};
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let callee =
        at.callee().filter(|_| at.result().is_some() && at.callbacks().next().is_none())?;
    require(
        callee
            .value()
            .class()
            .is_some_and(|it| it.package() == "functools" && it.has("cache_info")),
    )?;
    let definition = callee.trail().find(|it| matches!(it.statement().kind, Kind::Function(_)))?;
    let cached = format!("{callee} is cached ({})", definition.line());
    if let Some(shared) = sharing::of(at).next() {
        return found!(
            Sure,
            fix = shared.change,
            "{cached}, so each call gets the same {}, not a copy. The change by {} stayed in the \
             cache.",
            shared.type_name(),
            shared.change.cited()
        )
        .map(|it| it.about_sharing(shared.life));
    }
    let hit = format!(
        "{cached}, so it did not run on {}. That got the same {} as an earlier call with equal \
         arguments",
        at.line(),
        at.shown()
    );
    if at.value().is_iterator() {
        return found!(Sure, fix = definition, "{hit}.");
    }
    let body = definition.statement().child(Role::Body)?;
    let outer = body
        .descendants()
        .take(200)
        .filter(|it| it.variable().is_some_and(|variable| variable.owner != it.scope));
    let mut reads = outer.filter_map(|it| at.run.last_between(it, 0, at));
    let (read, change) = reads.find_map(|it| {
        Some((it, later_change(it, at).filter(|change| !body.holds(change.node()))?))
    })?;
    found!(Sure, fix = definition, "{hit}, though {} has changed {read} since.", change.cited())
}
