//! With several bases, the first class in the MRO that has a name wins. The others run only by
//! `super()`.
//!
//! ```python
//! class Plain:
//!     def render(self): return "plain"
//! class Bold:
//!     def render(self): return "bold"
//! class Title(Plain, Bold): pass
//! print(Title().render())
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let made = at.callee().and_then(|it| it.value().as_class()).map(|it| (it, "__init__"));
    let (class, name) = made.or_else(|| {
        at.object().and_then(|it| it.value().as_class().or(it.value().class())).zip(at.name())
    })?;
    let is_missing = at.raised("AttributeError") && !class.has(name);
    let name = if is_missing { "__init__" } else { name };
    let (winner, _) =
        class.lookup(name).filter(|it| it.0.number != class.number || name == "__init__")?;
    let passed = class.mro().find(|it| {
        it.members.contains_key(name)
            && !winner.extends(it)
            && it.number != winner.number
            && !it.is_builtin
    })?;
    let life = at.object().and_then(At::life).or(at.life());
    let ran = passed.method(name).and_then(|it| at.run.written(it)).is_some_and(|written| {
        life.is_some_and(|it| it.sightings().any(|it| it.frame().node() == written))
    });
    require(!ran && at.binding().is_none_or(|it| it.moment() != Moment::Stored))?;
    let order = class.mro().map(|it| it.name.to_string()).collect::<Vec<_>>().join(", ");
    found!(
        if is_missing { Sure } else { Likely },
        fix = at.run.definition_of(class),
        "The MRO of `{}` is {order}: its bases are searched from left to right. So `{}.{name}` is \
         found first, and `{}.{name}` is never reached, unless that calls `super()`.",
        class.name,
        winner.name,
        passed.name
    )
}
