//! The values of a dict or a list are all evaluated when it is built, whichever is then picked.
//!
//! ```python
//! def stop(): raise SystemError("stopped")
//! print({"go": print("going"), "stop": stop()}["go"])
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let has_effect = at == at.question()
        || matches!(at.moment(), Moment::Stored)
        || at.is_dropped()
        || at.moment() == Moment::Bound && at.node().variable()?.owner != at.node().scope;
    let calls = [at]
        .into_iter()
        .chain(at.frame().outwards().take(3).filter_map(Frame::made_by))
        .filter(|_| has_effect);
    let is_in_table = |it: &Syntax| {
        it.role == Role::Element
            && !it.is_constant
            && it.parent().is_some_and(|table| {
                table.kind == Kind::Display(Container::Dict)
                    && table
                        .children_as(Role::Element)
                        .filter(|it| matches!(it.kind, Kind::Call | Kind::Binary(_)))
                        .count()
                        > 1
            })
    };
    let call = calls.into_iter().find(|it| {
        is_in_table(&it.node()) && (it.value().is_none() || it.error().is_some() || *it != at)
    })?;
    found!(
        Likely,
        fix = call,
        "{} ({}) ran as soon as the dict was built: all the values of a display are evaluated \
         first, whichever key is looked up later. Store the functions without calling them.",
        call.code(),
        call.line()
    )
}
