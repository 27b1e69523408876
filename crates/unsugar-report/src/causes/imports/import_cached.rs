//! A module runs only on its first import. A later one gets the same module, as it is by then.
//!
//! ```python
//! # prefs.py
//! theme = "light"
//! # main.py
//! import prefs
//! prefs.theme = "dark"
//! import prefs
//! print(prefs.theme)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let Role::Imported(name, _) = at.role() else { return None };
    let (module, _) = at.run.modules().rfind(|it| it.1.name == *name && it.0.first().id < at.id)?;
    let first = module.made_by().filter(|_| at.moment() == Moment::Bound)?;
    let is_repeat = at.earlier(at.node()).next().is_some() || first.frame() != at.frame();
    require(first.node().statement() != at.node().statement() || is_repeat)?;
    let is_later = |it: At| first.id < it.id && it.id < at.id;
    let has_changed =
        module.events().take(2000).filter(|it| it.moment() == Moment::Bound).any(|it| {
            let change = it.life().and_then(|it| it.changes_before(at).next());
            it.bindings().rfind(|it| it.id < at.id).into_iter().chain(change).any(is_later)
        });
    let certainty = match first.frame().namespace() == at.frame().namespace() {
        true if has_changed || first.role() == at.role() => Likely,
        _ => has_changed.then_some(Possible)?,
    };
    found!(
        certainty,
        "A module runs only once, on its first import ({}). The import on {} got that same module \
         from the cache, `sys.modules`, with whatever has been changed in it, and did not run it \
         again.",
        first.line(),
        at.line()
    )
}
