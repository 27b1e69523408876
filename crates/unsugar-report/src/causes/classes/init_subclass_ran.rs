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
    let hook = at.frame();
    let statement =
        hook.made_by().filter(|it| matches!(it.kind(), Kind::Class(_)) && at.is_effect())?;
    // An Enum's own `__new__` runs for its `class` statement too, to make the members.
    let first = hook.instance()?.value().as_class();
    let is_metaclass =
        first.is_some_and(|it| hook.name() != "__new__" || it.extends_builtin("type"));
    let rule = match hook.name() {
        "__init_subclass__" => "runs when any subclass is defined, however deep",
        "__new__" | "__init__" if is_metaclass => {
            "belongs to a metaclass, which runs when any class that has it is defined, the base \
             class too"
        }
        _ => return None,
    };
    let overwritten = overwritten(at);
    let inherited = at.operand(Role::Key).and_then(At::binding).filter(|it| {
        it.frame().kind() == ScopeKind::Class && it.frame().node() != statement.node()
    });
    found!(
        if overwritten.is_some() { Sure } else { Possible },
        "{hook} {rule}, so it ran for `{}` ({}).{}{}",
        statement.name()?,
        statement.line(),
        optional(inherited, |it| format!(" That inherits {it} from {}.", it.frame())),
        optional(overwritten, |it| format!(
            " So {} overwrote the entry {}.",
            at.line(),
            it.shown()
        ))
    )
}

/// The earlier store under the same key.
fn overwritten(store: At) -> Option<At> {
    let key = store.operand(Role::Key)?.value();
    let mut earlier = store.object()?.life()?.changes_before(store).take(200);
    earlier.find(|it| it.operand(Role::Key).is_some_and(|it| it.value().is_same(key)))
}
