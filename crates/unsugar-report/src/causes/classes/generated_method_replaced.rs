//! A method that you write in a dataclass takes the place of the generated one.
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
    let object = at.object().filter(|_| at.raised("AttributeError"))?;
    let class = object.value().class()?;
    let (owner, init) = class.lookup("__init__")?;
    let hook = at.run.written(class.method("__post_init__")?).filter(|hook| {
        object.life().is_some_and(|it| it.sightings().all(|it| it.frame().node() != *hook))
    })?;
    let reason = match init.definition().and_then(|it| at.run.written(it)) {
        Some(own) => format!(
            "`{}` has an `__init__` of its own ({}) in place of that",
            owner.name,
            at.run.line(own)
        ),
        None => format!("`{}` does not have that", class.name),
    };
    found!(
        Sure,
        fix = at.run.place(hook),
        "`__post_init__` never ran. Only the `__init__` that `dataclass` generates calls it, and \
         {reason}."
    )
}
