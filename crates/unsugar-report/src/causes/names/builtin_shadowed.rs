//! A variable or a function with the name of a built-in hides it.
//!
//! ```python
//! list = [1, 2]
//! print(list("ab"))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let variable = at.node().variable().filter(|it| {
        it.is_builtin
            && at.is_read()
            && (*at.role() == Role::Callee
                || at.is_blamed() && at.value().class().is_none_or(|it| !it.has("__call__")))
    })?;
    let is_class_argument = at.question().builtin() == Some("isinstance")
        || at.question().operands().any(|it| it == at && matches!(it.role(), Role::Keyword(_)));
    require(*at.role() == Role::Callee || is_class_argument)?;
    let place = at.binding().map(At::node).or_else(|| {
        at.run.named(&variable.name).find(|it| {
            it.is_target()
                && it.variable() == Some(variable)
                && std::ptr::eq(it.outline, at.node().outline)
        })
    })?;
    require(
        !matches!(at.value().shape(), Shape::Builtin(name, Value::None) if *name == variable.name)
            && at.value().as_class().is_none_or(|it| !it.is_builtin),
    )?;
    let what = if matches!(place.role, Role::Parameter(_)) { "a parameter" } else { "bound" };
    found!(
        if at.is_blamed() { Sure } else { Likely },
        fix = at.run.place(place),
        "{} is {} here, not the built-in: the name is {what} on {}, which shadows the built-in \
         `{}`.",
        at.code(),
        at.shown(),
        at.run.line(place),
        variable.name
    )
}
