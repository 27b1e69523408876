//! An assignment inside a loop runs again and again, and replaces what the earlier rounds built.
//!
//! ```python
//! for price in (3, 4):
//!     total = 0
//!     total += price
//! print(total)
//! ```

use crate::causes::prelude::*;

/// At a read of the variable or attribute after the loop.
pub(super) fn at_event(at: At) -> Option<Finding> {
    let last =
        at.binding().filter(|it| at.result().is_some() && it.node().loops().next().is_some())?;
    let stores = at
        .object()
        .and_then(At::life)
        .zip(at.name())
        .into_iter()
        .flat_map(|(it, name)| it.stores(name).rev());
    let writes = at.bindings_before().chain(stores.filter(|it| it.id < at.id));
    let mut latest = writes.take(500).take_while(|it| it.frame() == last.frame());
    let reset = latest.find(|it| !matches!(it.statement().kind, Kind::Augmented(_)))?;
    let (statement, whole) =
        (reset.statement(), reset.node().loops().find(|it| !it.holds(at.node()))?);
    require(statement.kind == Kind::Assign)?;
    let overwritten = latest.next().filter(|it| whole.holds(it.node()))?;
    let value = statement.child(Role::Value)?;
    let is_fresh = value.is_constant
        || value.children().all(|it| it.role == Role::Callee) && value.variable().is_none();
    let is_built_on = last != reset || reset.life().is_some_and(|it| it.changes().len() > 0);
    let is_unread = !whole.descendants().any(|it| it.kind == *at.kind() && !it.is_target());
    let is_in_each_round =
        statement.parent()?.parent() == Some(whole) || overwritten.node() != reset.node();
    let differs = !overwritten.value().is_same(reset.value());
    let certainty = match (is_fresh && is_built_on, is_in_each_round) {
        (true, true) => Sure,
        (false, true) if is_unread && differs => Likely,
        (false, false) if is_unread && differs => Possible,
        _ => return None,
    };
    found!(
        certainty,
        fix = reset,
        "{} is inside the loop, so it overwrote the {} that an earlier round had left in {at}. \
         After the loop, only the last value is left.",
        reset.cited(),
        match overwritten.is_untouched(overwritten, reset) {
            true => overwritten.shown(),
            false => literal(overwritten.value().type_name()),
        }
    )
}
