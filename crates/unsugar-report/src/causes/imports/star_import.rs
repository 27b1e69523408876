//! `from module import *` binds every public name, over any that were there, and no private one.
//!
//! ```python
//! from math import *
//! print(pow(3, 2))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let variable = at.node().variable().filter(|it| it.owner == 0 && at.binding().is_none())?;
    let stars = at.run.star_imports(at.node()).filter_map(|it| at.run.last_between(it, 0, at));
    let stars: Vec<_> = stars.filter_map(|it| Star::of(it, &variable.name)).collect();
    require(!stars.is_empty())?;
    if at.raised("NameError") {
        return left_out(at, stars.iter().find(|it| it.original.is_some())?);
    }
    let earlier = at.bindings().rfind(|it| it.id < at.id);
    let star = supplier(at, &stars).filter(|it| earlier.is_none_or(|own| own.id < it.import.id))?;
    require(at.is_read() && at.run.is_whole(star.import.id, at.id))?;
    let rival = stars.iter().find(|it| {
        it.import.id < star.import.id
            && it.original.is_some_and(|it| !it.value().is_same(at.value()))
    });
    let hidden =
        match earlier.filter(|it| !it.value().is_same(at.value())).or(rival.map(|it| it.import)) {
            Some(earlier) => format!("overwrote the one from {}", earlier.line()),
            None if variable.is_builtin => format!("shadows the built-in {at}"),
            None => return gone_stale(at, star),
        };
    found!(
        Sure,
        fix = star.import,
        "The star import on {} brought in `{}.{}`, which {hidden}. So {at} is {} here.",
        star.import.line(),
        star.module,
        variable.name,
        at.shown()
    )
}

struct Star<'t> {
    import: At<'t>,
    module: &'t str,
    is_watched: bool,
    /// The module's own binding of the name.
    original: Option<At<'t>>,
}

impl<'t> Star<'t> {
    fn of(import: At<'t>, name: &str) -> Option<Self> {
        let Kind::ImportStar(module) = import.kind() else { return None };
        let (run, last) = (import.run, module.rsplit('.').next());
        let watched = run.modules().rfind(|it| it.1.name.rsplit('.').next() == last);
        let original =
            watched.and_then(|it| run.globals(it.1.namespace, name).rfind(|it| it.id < import.id));
        Some(Self {
            import,
            module: module.trim_start_matches('.'),
            is_watched: watched.is_some(),
            original,
        })
    }
}

/// The import that gave the name its value, where that is sure.
fn supplier<'a, 't>(at: At, stars: &'a [Star<'t>]) -> Option<&'a Star<'t>> {
    let home = match at.value().shape() {
        Shape::Builtin(_, owner) => Some(&*owner.as_module()?.name),
        Shape::Class(class) => Some(&*class.module),
        _ => at.value().class().map(|it| &*it.module).filter(|it| *it == "_sitebuiltins"),
    };
    let has_it = |it: &&Star| {
        it.original.is_some_and(|it| it.value().is_same(at.value())) || home == Some(it.module)
    };
    let is_builtin = matches!(home, Some("builtins" | "_sitebuiltins" | "io" | "_io"))
        || at.name()?.starts_with('_');
    let mut libraries = stars.iter().filter(|it| !it.is_watched && !is_builtin);
    stars.iter().rfind(has_it).or(libraries.next().filter(|_| libraries.next().is_none()))
}

fn left_out(at: At, star: &Star) -> Option<Finding> {
    let rule = match at.run.globals(star.original?.frame().namespace(), "__all__").next() {
        Some(_) => "names that the module's `__all__` does not list",
        None => at.name()?.starts_with('_').then_some("names that start with an underscore")?,
    };
    let (module, import) = (star.module, star.import.cited());
    found!(
        Sure,
        fix = star.import,
        "{at} is defined in `{module}`, but {import} leaves out {rule}."
    )
}

fn gone_stale(at: At, star: &Star) -> Option<Finding> {
    let change = star.original?.bindings().rfind(|it| it.id < at.id)?;
    require(!change.value().is_same(at.value()))?;
    found!(
        Sure,
        fix = star.import,
        "{} copied the value that {at} had then into a separate variable. Later, {} rebound only \
         the module's own name, so this one keeps the old value.",
        star.import.cited(),
        change.line()
    )
}
