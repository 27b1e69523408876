//! The `__init__` methods of a class and of its parent set the same attribute, and the later one
//! wins.
//!
//! ```python
//! class Shape:
//!     def __init__(self): self.sides = 0
//! class Square(Shape):
//!     def __init__(self):
//!         self.sides = 4
//!         super().__init__()
//! print(Square().sides)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (frame, name) = (at.frame(), at.name()?);
    require(at.moment() == Moment::Stored && frame.name() == "__init__")?;
    let instance = at.object().filter(|it| frame.is_method_of(*it))?.life()?;
    let earlier = instance.stores(name).rfind(|it| it.id < at.id)?;
    require(earlier.frame().name() == "__init__" && earlier.frame().node() != frame.node())?;
    require(!earlier.value().is_same(at.value()))?;
    require(!matches!(at.statement().kind, Kind::Augmented(_)))?;
    // A subclass that sets it after its parent mostly means to, unless the name is private.
    let is_parent = frame.outwards().any(|it| it == earlier.frame());
    require(
        is_parent || name.starts_with('_') || !frame.owner()?.extends(earlier.frame().owner()?),
    )?;
    found!(
        if is_parent { Sure } else { Possible },
        fix = frame.made_by().filter(|_| is_parent).unwrap_or(at),
        "{} ({}) and {frame} ({}) both set `{name}`, and an instance has only one attribute of a \
         name. The later one overwrote {} with {}.",
        earlier.frame(),
        earlier.line(),
        at.line(),
        earlier.shown(),
        at.shown()
    )
}
