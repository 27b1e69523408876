//! When two modules import each other, one of them sees the other only half run.
//!
//! ```python
//! # shop.py
//! import labels
//! CURRENCY = "GBP"
//! # labels.py
//! import shop
//! TEMPLATE = shop.CURRENCY + " {}"
//! # main.py
//! import shop
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.raised("AttributeError") || at.raised("ImportError"))?;
    let (half_run, member) = wanted(at).into_iter().find_map(|(module, member)| {
        let frame = at.frame().outwards().find(|it| is_module(*it, module))?;
        let is_missing = at.run.globals(frame.namespace(), member).all(|it| it.id > at.id);
        is_missing.then_some((frame, member))
    })?;
    let (name, waiting) =
        (&half_run.module()?.name, at.passage().find(|it| it.frame() == half_run)?);
    let is_global = |it: &Syntax| half_run.node().holds(*it) && it.is_target() && it.scope == 0;
    let state = match at.run.named(member).find(is_global) {
        Some(later) => format!("before it has defined `{member}` ({})", at.run.line(later)),
        None => format!("and has no `{member}`"),
    };
    if half_run == at.frame() {
        return found!(
            Sure,
            "`{name}` is this very file, which has imported itself in place of another module of \
             that name. It is only partly run, {state}. Rename the file."
        );
    }
    found!(
        Sure,
        fix = waiting,
        "This is a circular import. `{name}` is only partly initialised: it is still waiting at \
         {}, {state}, and importing it again gives that half-run module.",
        at.run.cited(waiting.node().statement())
    )
}

/// Each module that it takes something from, and the name of that.
fn wanted(at: At<'_>) -> Vec<(&str, &str)> {
    let imported = at.node().statement().children().filter_map(|it| match it.role() {
        Role::Imported(module, Some(member)) => Some((&**module, &**member)),
        _ => None,
    });
    let module = at.object().and_then(|it| it.value().as_module());
    imported.chain(module.map(|it| &*it.name).zip(at.name())).collect()
}

fn is_module(frame: Frame, name: &str) -> bool {
    frame.module().is_some_and(|module| match name.rsplit('.').next() {
        Some("") => frame.file().path.ends_with("__init__.py"),
        last => module.name.rsplit('.').next() == last,
    })
}
