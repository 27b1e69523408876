//! A variable or a function with the name of a built-in hides it.
//!
//! ```python
//! list = [1, 2]
//! print(list("ab"))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let variable = at.node().variable().filter(|it| it.is_builtin && at.is_read())?;
    let is_type_argument =
        at.question().builtin() == Some("isinstance") || matches!(at.role(), Role::Keyword(_));
    let is_misused = at.is_blamed()
        && is_type_argument
        && at.value().class().is_none_or(|it| !it.has("__call__"));
    require(*at.role() == Role::Callee || is_misused)?;
    let is_builtin = matches!(at.value().shape(), Shape::Builtin(_, Value::None))
        || at.value().as_class().is_some_and(|it| it.is_builtin);
    // The built-in `open` is that of `io`.
    let is_open = matches!(at.value().shape(), Shape::Builtin(name, owner) if name == "open" && owner.as_module().is_some_and(|it| it.name.ends_with("io")));
    let place = super::targets_of(at).next().filter(|_| !is_builtin && !is_open)?;
    let what = if matches!(place.role, Role::Parameter(_)) { "a parameter" } else { "bound" };
    found!(
        if at.is_blamed() { Sure } else { Likely },
        fix = at.run.place(place),
        "{at} is {} here, not the built-in: the name is {what} on {}, which shadows the built-in \
         `{}`.",
        at.shown(),
        at.run.line(place),
        variable.name
    )
}
