//! Only the `__init__` that `dataclass` generates calls `__post_init__`.
//!
//! ```python
//! from dataclasses import dataclass
//! @dataclass
//! class Box:
//!     side: int
//!     def __init__(self, side): self.side = side
//!     def __post_init__(self): self.volume = self.side ** 3
//! print(Box(2).volume)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let missing = at.missing_attribute();
    let instance = missing.map(|it| it.0).or(at.called_class().and(at.result()).map(|_| at))?;
    let class = instance.value().class()?;
    let hook = at.run.method(class, "__post_init__")?;
    require(missing.is_none_or(|(_, name)| hook.descendants().any(|it| it.name() == Some(name))))?;
    require(instance.life()?.never_ran(hook, at))?;
    let reason = match at.run.method(class, "__init__") {
        Some(own) => format!("has a written one ({}) in its place", at.run.line(own)),
        None if class.is_dataclass() => {
            class
                .first_of(&["__init__"])
                .filter(|it| it.is_dataclass() && !it.has("__post_init__"))?;
            "has one that was generated before the hook".to_owned()
        }
        None => "is not a dataclass".to_owned(),
    };
    found!(
        Sure,
        fix = at.run.place(hook),
        "`__post_init__` never ran. Only an `__init__` that `dataclass` generates calls it, and \
         `{}` {reason}.",
        class.name
    )
}
