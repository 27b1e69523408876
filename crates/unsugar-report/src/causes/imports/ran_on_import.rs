//! Importing a module runs all its top-level code, once. A later import gets the cached module.
//!
//! ```python
//! # guestlist.py
//! guests = []
//! guests.append("Test Person")
//! # main.py
//! from guestlist import guests
//! print(guests)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    if let (Moment::Bound, Role::Imported(name, _)) = (at.moment(), at.role()) {
        let module = at
            .run
            .frames()
            .find(|it| it.module().is_some_and(|it| it.name == *name))
            .filter(|_| at.callbacks().len() == 0)?;
        let first = module
            .made_by()
            .filter(|it| it.node().statement() != at.node().statement() || it.id + 8 < at.id)?;
        let has_changed = module.events().filter(|it| it.moment() == Moment::Bound).any(|it| {
            it.bindings().any(|it| first.id < it.id && it.id < at.id)
                || it.life().is_some_and(|it| {
                    it.changes_before(at).next().is_some_and(|it| it.id > first.id)
                })
        });
        return found!(
            if has_changed || first.frame() == at.frame() { Likely } else { Background },
            "A module runs only once, on its first import ({}). The import on {} got that same \
             module from the cache, `sys.modules`, with whatever has been changed in it, and did \
             not run it again.",
            first.line(),
            at.line()
        );
    }
    let is_effect = at.is_dropped()
        || at.moment() == Moment::Stored
        || at == at.question() && at.error().is_none();
    let module = at.frame().outwards().find(|it| it.module().is_some()).filter(|it| {
        it.module().is_some_and(|it| it.name != "__main__") && at.section().is_none()
    })?;
    let statement = at
        .frame()
        .outwards()
        .take_while(|it| *it != module)
        .last()
        .and_then(Frame::made_by)
        .unwrap_or(at);
    let (import, name) = (
        module.made_by().or_else(|| module.caller()?.events().next_back())?,
        &module.module()?.name,
    );
    if is_effect && statement.node().statement().kind == Kind::Expression {
        return found!(
            Likely,
            fix = statement,
            "{} ({}) is top-level code of `{name}`, so it ran during the import on {}: importing \
             a module runs all of it, even to get one name. `if __name__ == \"__main__\":` keeps \
             code for when the file is the script.",
            statement.code(),
            statement.line(),
            import.line()
        );
    }
    let is_computed = at.moment() == Moment::Bound
        && at.frame() == module
        && at.node().statement().kind == Kind::Assign
        && at
            .node()
            .statement()
            .descendants()
            .any(|it| matches!(it.kind, Kind::Call | Kind::Attribute(_) | Kind::Subscript));
    found!(
        Possible,
        "{} ({}) is top-level code, which is evaluated once, at import time ({}). Later changes \
         to what it read do not reach it.",
        code(at.node().statement().text()),
        at.line(),
        import.line()
    )
    .filter(|_| is_computed && at.is_prominent())
}
