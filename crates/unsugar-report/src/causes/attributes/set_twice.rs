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
    let (name, life) = (
        at.name().filter(|_| at.moment() == Moment::Stored && at.frame().name() == "__init__")?,
        at.object()?.life()?,
    );
    require(at.object()?.value().as_class().is_none())?;
    let is_rival = |it: &At| {
        it.id < at.id
            && it.frame().name() == "__init__"
            && it.frame() != at.frame()
            && !it.value().is_same(at.value())
    };
    let earlier = life.stores(name).rfind(is_rival)?;
    if earlier.frame().node() == at.frame().node() {
        let call = at.frame().made_by()?;
        let rule = if call.entered("__new__").is_some() {
            "`__new__` returned the existing object, and Python calls `__init__` on whatever \
             instance that returns"
        } else {
            "It was called a second time"
        };
        return found!(
            Sure,
            fix = at.run.place(at.frame().node()),
            "{} ran again on the same instance, for {} ({}), and reset `{name}`. {rule}.",
            at.frame().title(),
            call.code(),
            call.line()
        );
    }
    let is_parent = at.frame().outwards().any(|it| it == earlier.frame());
    found!(
        if is_parent { Sure } else { Possible },
        fix = at.frame().made_by().filter(|_| is_parent).unwrap_or(at),
        "{} ({}) and {} ({}) both set `{name}`, and an instance has only one attribute of a name. \
         The later one overwrote {} with {}.",
        earlier.frame().title(),
        earlier.line(),
        at.frame().title(),
        at.line(),
        earlier.shown(),
        at.shown()
    )
}
