//! The values of a dict are all evaluated when it is built, whichever is then picked.
//!
//! ```python
//! def stop(): raise SystemError("stopped")
//! print({"go": print("going"), "stop": stop()}["go"])
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let value = at.with_callers().filter(|_| at.is_effect()).find(|it| {
        let table = it.node().parent().filter(|it| it.kind == Kind::Display(Container::Dict));
        let did_something = it.value().is_none() || it.error().is_some() || *it != at;
        *it.role() == Role::Element
            && matches!(it.kind(), Kind::Call | Kind::Binary(_))
            && it.called_class().is_none()
            && did_something
            && table.is_some_and(|table| is_picked_from(at, table))
    })?;
    found!(
        Likely,
        fix = value,
        "{} ran as soon as the dict was built: all the values of a display are evaluated first, \
         whichever key is looked up later. Store functions without calling them.",
        value.cited()
    )
}

/// Whether a key is looked up in it, there or through the name that it is given.
fn is_picked_from(at: At, table: Syntax) -> bool {
    let names = table.statement().targets().into_iter().filter_map(Syntax::name);
    let mut uses = names.flat_map(|it| at.run.named(it)).filter(|it| it.role == Role::Object);
    let picks = |it: Syntax| it.kind == Kind::Subscript || it.name() == Some("get");
    table.role == Role::Object || uses.any(|it| it.parent().is_some_and(picks))
}
