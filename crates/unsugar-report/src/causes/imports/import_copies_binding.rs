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

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let binding = at.binding().filter(|_| at.result().is_some())?;
    if let Role::Imported(module, Some(member)) = binding.role() {
        let is_later =
            |it: &At| binding.id < it.id && it.id < at.id && !it.value().is_same(at.value());
        let stores = at
            .run
            .named(member)
            .filter(|it| it.is_target() && it.variable().is_none())
            .filter_map(|it| at.run.last_between(it, binding.id, at));
        let patches = || {
            at.frame().outwards().flat_map(|it| it.before(at).take(200)).find(|it| {
                it.callee().and_then(At::name) == Some("patch")
                    && it.argument(0).and_then(|it| it.value().as_text())
                        == Some(&format!("{module}.{member}"))
            })
        };
        let change = binding
            .source()
            .into_iter()
            .flat_map(At::bindings)
            .chain(
                stores.filter(|it| it.object().is_some_and(|it| it.value().as_module().is_some())),
            )
            .rfind(is_later)
            .or_else(patches)?;
        return found!(
            Sure,
            fix = binding,
            "The import on {} copied the value that `{module}.{member}` had then, {}, into a \
             separate variable. Later, {} rebound only the module's own name, so this one keeps \
             the old value. `import {module}` and `{module}.{member}` would see the change.",
            binding.line(),
            at.shown(),
            change.line()
        );
    }
    let copies = at
        .run
        .named(at.name()?)
        .filter(|it| matches!(it.role, Role::Imported(_, Some(_))))
        .filter_map(|it| at.run.last_between(it, binding.id, at));
    let copy = copies.into_iter().find(|it| it.source() == Some(binding))?;
    let change = copy
        .bindings()
        .find(|it| copy.id < it.id && it.id < at.id && !it.value().is_same(at.value()))?;
    found!(
        Sure,
        fix = change,
        "The import on {} made a separate variable in that module, a copy of the binding. {} ({}) \
         rebound only that, so the one here is still {}. Assign to the attribute of the module.",
        copy.line(),
        code(change.node().statement().text()),
        change.line(),
        at.shown()
    )
}
