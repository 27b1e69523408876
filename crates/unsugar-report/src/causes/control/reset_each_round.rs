//! An assignment inside a loop runs in every round, and replaces what the earlier ones built.
//!
//! ```python
//! for price in (3, 4):
//!     total = 0
//!     total += price
//! print(total)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let statement = at.node().statement();
    require(at.moment() == Moment::Bound && statement.kind == Kind::Assign)?;
    let inner = statement
        .outwards()
        .take_while(|it| !matches!(it.kind, Kind::Function(_)))
        .find(|it| matches!(it.kind, Kind::For | Kind::While))?;
    let last = at.bindings().rfind(|it| it.id < at.question().id && inner.holds(it.node()))?;
    let is_read_after = at
        .frame()
        .after(last)
        .take(200)
        .any(|it| it.is_same_variable(at) && it.is_read() && !inner.holds(it.node()));
    let rounds = at.bindings().filter(|it| it.node() == at.node()).count();
    let is_fresh = statement.child(Role::Value).is_some_and(|it| {
        it.is_constant || matches!(it.kind, Kind::Display(_)) && it.children().next().is_none()
    });
    let accumulates = last != at && matches!(last.node().statement().kind, Kind::Augmented(_))
        || at.life().is_some_and(|it| it.changes().len() > 0);
    require(
        is_read_after
            && rounds > 1
            && (is_fresh && accumulates
                || at.bindings().all(|it| it.user().is_none() || it == last)),
    )?;
    found!(
        if accumulates { Sure } else { Likely },
        "{} ({}) is inside the loop, so it runs in each round, and overwrites what {} held. After \
         the loop only the last round's value is left.",
        code(statement.text()),
        at.line(),
        at.code()
    )
}
