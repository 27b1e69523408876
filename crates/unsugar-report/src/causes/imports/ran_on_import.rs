//! Importing a module runs all its top-level code, there and then.
//!
//! ```python
//! # guestlist.py
//! guests = []
//! guests.append("Test Person")
//! # main.py
//! from guestlist import guests
//! print(guests)
//! ```

use crate::causes::calls::default_made_earlier::may_vary;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let mut frames = at.frame().outwards().take(20);
    let (module, name) = frames.find_map(|it| Some((it, &it.module()?.name)))?;
    require(name != "__main__" && at.section().is_none())?;
    let import = module.made_by().or_else(|| module.caller()?.events().next_back())?;
    let calls = at.frame().outwards().take_while(|it| *it != module);
    let top = calls.last().and_then(Frame::made_by).unwrap_or(at);
    let statement = top.node().statement();
    let (what, line) = (at.run.cited(statement), import.line());
    if let Some(later) = overtaken(at).filter(|_| at == top) {
        return found!(
            Likely,
            "{what} is top-level code, which was evaluated once, at import time ({line}).{later}"
        );
    }
    let is_foreign =
        |it: At| it.life().is_some_and(|it| it.born().frame().namespace() != module.namespace());
    let acts =
        statement.kind == Kind::Expression || at == top && at.object().is_some_and(is_foreign);
    require(acts && at.is_effect())?;
    found!(
        if at.error().is_none() { Likely } else { Background },
        fix = top,
        "{what} is top-level code of `{name}`, so it ran during the import on {line}: importing a \
         module runs all of it, even to get one name. `if __name__ == \"__main__\":` keeps code \
         for when the file is the script."
    )
    .map(|it| if at.error().is_none() { it } else { it.standing_alone() })
}

/// For an assignment, how it may have gone out of date.
fn overtaken(at: At) -> Option<String> {
    let (statement, question) = (at.node().statement(), at.question());
    require(at.moment() == Moment::Bound && statement.kind == Kind::Assign && at.is_prominent())?;
    let mut parts = at.frame().before(at).take_while(|it| statement.holds(it.node())).take(50);
    let change = parts.clone().filter(|it| it.result().is_some()).find_map(|read| {
        let stored = read
            .life()
            .filter(|_| read.life() != at.life())
            .and_then(|it| it.changes_before(question).next());
        let hidden = read.library("os").and_then(|_| {
            at.run.named("environ").find_map(|it| at.run.last_between(it, at.id, question))
        });
        let bound =
            read.bindings().rfind(|it| it.id < question.id).filter(|it| !it.is_same_variable(at));
        [bound, stored, hidden].into_iter().flatten().find(|it| it.id > at.id)
    });
    match change {
        Some(change) => Some(format!(
            " That was before {}, which does not reach it.",
            at.run.cited(change.node().statement())
        )),
        None => parts.any(|it| may_vary(it) && it.operands().len() == 1).then(String::new),
    }
}
