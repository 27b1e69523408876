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
    let members = at.node().statement().children().filter_map(|it| {
        if let Role::Imported(module, Some(member)) = it.role() {
            Some((module.rsplit('.').next()?, &**member))
        } else {
            None
        }
    });
    let wanted: Vec<_> =
        members
            .chain(at.object().and_then(|it| {
                Some((it.value().as_module()?.name.rsplit('.').next()?, at.name()?))
            }))
            .collect();
    let (half_run, member) = at.frame().outwards().find_map(|frame| {
        let name = frame.module()?.name.rsplit('.').next()?;
        let is_missing =
            |member: &str| at.run.globals(frame.namespace(), member).all(|it| it.id > at.id);
        wanted
            .iter()
            .find(|it| {
                (it.0 == name || it.0.is_empty() && frame.file().path.ends_with("__init__.py"))
                    && is_missing(it.1)
            })
            .map(|it| (frame, it.1))
    })?;
    let (name, waiting) =
        (&half_run.module()?.name, at.passage().find(|it| it.frame() == half_run)?);
    let later = at.run.named(member).find(|it| {
        std::ptr::eq(it.outline, half_run.node().outline) && it.is_target() && it.scope == 0
    });
    let state = later.map_or(format!("and has no `{member}` yet"), |it| {
        format!("before it has defined `{member}` ({})", at.run.line(it))
    });
    match half_run == at.frame() {
        true => found!(
            Sure,
            "`{name}` is this very file, which has imported itself in place of another module of \
             that name. It is only partly run, {state}. Rename the file."
        ),
        false => found!(
            Sure,
            fix = waiting,
            "This is a circular import. `{name}` is only partly initialised: it is still waiting \
             at {} ({}), {state}, and importing it again gives that half-run module.",
            code(waiting.node().statement().text()),
            waiting.line()
        ),
    }
}
