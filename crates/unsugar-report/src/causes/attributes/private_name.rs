//! Inside a class, a name with two leading underscores is mangled with the name of that class.
//!
//! ```python
//! class Account:
//!     def __init__(self): self.__balance = 5
//! print(Account().__balance)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (object, name) = (at.object()?, at.name()?);
    let written = at.node().text().rsplit('.').next()?.trim();
    require(written.starts_with("__") && !written.ends_with("__"))?;
    let class = object.value().as_class().or(object.value().class())?;
    let other_names = class
        .mro()
        .map(|it| format!("_{}{written}", it.name.trim_start_matches('_')))
        .chain([written.to_owned()]);
    let store = |other: &str| object.life()?.stores(other).rfind(|it| it.id < at.id);
    let other =
        other_names.filter(|it| it != name).find(|it| class.has(it) || store(it).is_some())?;
    let here = if name == written {
        "outside a class it is looked up as it is written".to_owned()
    } else {
        format!("here it means `{name}`")
    };
    let line = store(&other).map(|it| format!(" ({})", it.line())).unwrap_or_default();
    found!(
        Sure,
        fix = store(&other).filter(|_| at.error().is_none()),
        "Inside a class, a name with two leading underscores is mangled: Python puts that class's \
         name before it. So `{written}` was stored as `{other}`{line}, but {here}, which is a \
         different attribute."
    )
}
