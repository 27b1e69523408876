//! A `class` statement makes a new class each time it runs, whatever its name.
//!
//! ```python
//! def make():
//!     class Point: pass
//!     return Point
//! print(isinstance(make()(), make()))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.builtin() == Some("isinstance") && !at.result()?.as_bool()?)?;
    let (object, wanted) = (at.argument(0)?, at.argument(1)?.value());
    let own = object.value().class()?;
    let mut classes = wanted.items().iter().chain([wanted]).filter_map(Value::as_class);
    let twin = classes.find(|it| it.name == own.name)?;
    let [old, new] = [own, twin].map(|class| {
        let line = optional(at.run.definition_of(class), |it| format!(" ({})", it.line()));
        format!("`{}`{line}", class.module)
    });
    let other = if old == new { "another run of that".to_owned() } else { new };
    let reload = [twin, own].into_iter().find_map(|class| {
        let call = at.run.definition_of(class)?.frame().made_by()?;
        (call.library("importlib") == Some("reload")).then_some(call)
    });
    found!(
        Sure,
        fix = reload.or(at.run.definition_of(twin)),
        "There are two different classes named `{}`: a `class` statement makes a new one each \
         time it runs. {object} is an instance of the one from {old}, and it is tested against \
         the one from {other}.{}",
        own.name,
        optional(reload, |it| format!(" {} ran the module again.", it.cited()))
    )
}
