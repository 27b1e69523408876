//! `from module import name` makes a second variable. Rebinding either does not change the other.
//!
//! ```python
//! # prefs.py
//! theme = "light"
//! def darken():
//!     global theme
//!     theme = "dark"
//! # main.py
//! from prefs import theme, darken
//! darken()
//! print(theme)
//! ```

use crate::causes::objects::sharing::still;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let binding = at.binding().filter(|_| at.result().is_some())?;
    original_rebound(at, binding).or_else(|| copy_rebound(at, binding))
}

fn original_rebound(at: At, import: At) -> Option<Finding> {
    let Role::Imported(module, Some(member)) = import.role() else { return None };
    let places = at.run.named(member).filter(|it| it.is_target() && it.variable().is_none());
    let stores = places.filter_map(|it| at.run.last_between(it, import.id, at));
    let stores = stores.filter(|it| it.object().is_some_and(|it| is_module(it, module)));
    let latest = import.source().and_then(|it| it.bindings().rfind(|it| it.id < at.id));
    let change = latest
        .into_iter()
        .chain(stores)
        .find(|it| it.id > import.id && !it.value().is_same(at.value()));
    let change = change.or_else(|| patch(at, module, member).filter(|it| it.id > import.id))?;
    found!(
        Sure,
        fix = import,
        "The import on {} copied the value that `{module}.{member}` had then, {}, into a separate \
         variable. Later, {} rebound only the module's own name, so this one keeps the old value. \
         `import {module}` and `{module}.{member}` would see the change.",
        import.line(),
        if at.is_untouched(import, at) { at.shown() } else { import.shown() },
        change.line()
    )
}

fn is_module(at: At, name: &str) -> bool {
    at.value().as_module().is_some_and(|it| it.name.rsplit('.').next() == name.rsplit('.').next())
}

/// A caller's `mock.patch` or `setattr` of the module's attribute.
fn patch<'t>(at: At<'t>, module: &str, member: &str) -> Option<At<'t>> {
    at.run.named("patch").chain(at.run.named("setattr")).next()?;
    let patches = |it: &At| {
        let text = |index| it.argument(index).and_then(|it| it.value().as_text());
        let is_patch =
            matches!(it.callee().and_then(At::name), Some("patch" | "object" | "setattr"));
        let is_undone = matches!(it.statement().kind, Kind::With { .. })
            && it.frame().before(at).next().is_some_and(|now| !it.statement().holds(now.node()));
        is_patch
            && !is_undone
            && (text(0).and_then(|it| it.rsplit_once('.')) == Some((module, member))
                || text(1) == Some(member)
                    && it.argument(0).is_some_and(|it| is_module(it, module)))
    };
    at.frame().outwards().take(8).flat_map(|it| it.before(at).take(200)).find(patches)
}

fn copy_rebound(at: At, binding: At) -> Option<Finding> {
    let imports =
        at.run.named(at.name()?).filter(|it| matches!(it.role, Role::Imported(_, Some(_))));
    let mut copies = imports.filter_map(|it| at.run.last_between(it, 0, at));
    let copy = copies.find(|it| it.source() == Some(binding))?;
    let change =
        copy.bindings().rfind(|it| it.id < at.id).filter(|it| !it.value().is_same(at.value()))?;
    found!(
        Sure,
        fix = change,
        "The import on {} made a separate variable in that module, a copy of the binding. {} \
         rebound only that, so the one here {}. Assign to the attribute of the module.",
        copy.line(),
        change.cited(),
        still(at)
    )
}
