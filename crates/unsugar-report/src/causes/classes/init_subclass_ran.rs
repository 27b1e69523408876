//! `__init_subclass__` and a metaclass run for every subclass, however deep.
//!
//! ```python
//! class Exporter:
//!     registry = {}
//!     def __init_subclass__(cls): Exporter.registry[cls.name] = cls
//! class Json(Exporter): name = "json"
//! class Debug(Json): pass
//! print(Exporter.registry["json"])
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let frame = at.frame();
    let statement =
        frame.made_by().filter(|it| matches!(it.kind(), Kind::Class(_)) && frame.is_function())?;
    require(at.moment() == Moment::Stored || at.is_dropped() || at.error().is_some())?;
    let key = at.operand(Role::Key);
    let overwritten = key.and_then(|key| {
        at.object()?
            .life()?
            .changes_before(at)
            .find(|it| it.operand(Role::Key).is_some_and(|it| it.value().is_same(key.value())))
    });
    let inherits = key
        .and_then(At::binding)
        .filter(|it| it.frame().node() != statement.node() && it.frame().kind() == ScopeKind::Class)
        .map(|it| {
            format!(
                " It inherits `{}` from `{}`.",
                it.name().unwrap_or_default(),
                it.frame().name()
            )
        });
    let effect = overwritten.map(|it| {
        format!(
            " So {} overwrote the entry {} for {}.",
            at.line(),
            it.shown(),
            key.unwrap_or(at).shown()
        )
    });
    found!(
        if effect.is_some() { Sure } else { Possible },
        "{} runs when any subclass is defined, however deep, so it also ran for `{}` ({}).{}{}",
        frame.title(),
        statement.name()?,
        statement.line(),
        inherits.unwrap_or_default(),
        effect.unwrap_or_default()
    )
}
