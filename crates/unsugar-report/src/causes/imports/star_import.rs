//! `from module import *` binds every public name, over any that were there, and no private one.
//!
//! ```python
//! from math import *
//! print(pow(3, 2))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (node, variable) =
        (at.node(), at.node().variable().filter(|it| it.owner == 0 && at.binding().is_none())?);
    let earlier = at.bindings().rfind(|it| it.id < at.id);
    let stars = at
        .run
        .star_imports(node)
        .filter_map(|it| at.run.last_between(it, earlier.map_or(0, |it| it.id), at));
    let module_of = |star: At<'_>| {
        if let Kind::ImportStar(name) = star.kind() {
            name.trim_start_matches('.').to_owned()
        } else {
            String::new()
        }
    };
    let there = |star: At<'_>| {
        at.run
            .frames()
            .find(|it| it.module().is_some_and(|it| it.name.ends_with(&module_of(star))))
            .and_then(|it| {
                at.run.globals(it.namespace(), &variable.name).rfind(|it| it.id < star.id)
            })
            .map(|it| it.id)
    };
    let stars: Vec<_> = stars.collect();
    if at.raised("NameError") {
        let star = *stars.iter().find(|it| there(**it).is_some())?;
        let rule = if variable.name.starts_with('_') {
            "names that start with an underscore"
        } else {
            "names that the module's `__all__` does not list"
        };
        return found!(
            Sure,
            fix = star,
            "{} is defined in `{}`, but {} ({}) leaves out {rule}.",
            at.code(),
            module_of(star),
            star.code(),
            star.line()
        );
    }
    let is_from = |star: &&At| {
        there(**star).is_some_and(|id| at.run.at(id).value().is_same(at.value()))
            || matches!(at.value().shape(), Shape::Builtin(_, owner) if owner.as_module().is_some_and(|it| it.name == module_of(**star)))
    };
    let star = *stars.iter().rfind(is_from).or(stars.last()).filter(|_| at.is_read())?;
    if let Some(change) = there(star)
        .and_then(|id| at.run.at(id).bindings().rfind(|it| star.id < it.id && it.id < at.id))
    {
        return found!(
            Sure,
            fix = star,
            "{} ({}) copied the value that {} had then into a separate variable. Later, {} \
             rebound only the module's own name, so this one keeps the old value.",
            star.code(),
            star.line(),
            at.code(),
            change.line()
        );
    }
    let is_builtin = matches!(at.value().shape(), Shape::Builtin(_, Value::None))
        || at.value().as_class().is_some_and(|it| it.is_builtin && it.name == variable.name)
        || variable.name.starts_with("__")
        || at.value().class().is_some_and(|it| it.module == "_sitebuiltins")
        || matches!(at.value().shape(), Shape::Builtin(_, owner) if owner.as_module().is_some_and(|it| it.name.ends_with("io")));
    let rival = stars.iter().find(|it| it.id < star.id && there(**it).is_some());
    let hidden = match (earlier.or(rival.copied()), variable.is_builtin && !is_builtin) {
        (Some(earlier), _) => format!("overwrote the one from {}", earlier.line()),
        (_, true) => format!("shadows the built-in `{}`", variable.name),
        _ => return None,
    };
    found!(
        Sure,
        fix = star,
        "The star import on {} brought in `{}.{}`, which {hidden}. So {} is {} here.",
        star.line(),
        module_of(star),
        variable.name,
        at.code(),
        at.shown()
    )
}
