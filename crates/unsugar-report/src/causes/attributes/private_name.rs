//! Inside a class, a name with two leading underscores is mangled with the name of that class.
//!
//! ```python
//! class Account:
//!     def __init__(self): self.__balance = 5
//! print(Account().__balance)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let dotted = at.attribute().or(at.missing_attribute());
    let (object, name) = dotted.or(at.attribute_by_name())?;
    let written = dotted.and(at.node().text().rsplit('.').next()).unwrap_or(name).trim();
    require(written.starts_with("__") && !written.ends_with("__"))?;
    let class = object.class()?;
    let mangled = class.mro().map(|it| format!("_{}{written}", it.name.trim_start_matches('_')));
    let store = |other: &str| object.life()?.stores(other).rfind(|it| it.id < at.id);
    let mut others = mangled.chain([written.to_owned()]).filter(|it| it != name);
    let other = others.find(|it| class.has(it) || store(it).is_some())?;
    let here = match dotted {
        None => "a string is not mangled, so this looks for",
        Some(_) if name == written => "outside a class nothing is mangled, so this looks for",
        Some(_) => "here it means",
    };
    found!(
        Sure,
        fix = store(&other).filter(|_| at.error().is_none()),
        "Inside a class, a name with two leading underscores is mangled: Python puts that class's \
         name before it. `{written}` was stored as `{other}`{}, but {here} `{name}`, which is a \
         different attribute.",
        optional(store(&other), |it| format!(" ({})", it.line()))
    )
}
