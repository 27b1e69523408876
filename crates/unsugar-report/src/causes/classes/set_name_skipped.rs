//! `__set_name__` is called only for what is in the class body when the class is created.
//!
//! ```python
//! class Column:
//!     name = None
//!     def __set_name__(self, owner, name): self.name = name
//! class Film: pass
//! Film.year = Column()
//! print(Film.year.name)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (life, class) = (at.life()?, at.value().class()?);
    require(life.never_ran(at.run.method(class, "__set_name__")?, at.question()))?;
    let is_late = |it: &At| match it.moment() {
        Moment::Stored => it.object().is_some_and(At::is_class),
        _ => it.builtin() == Some("setattr"),
    };
    let store = life.sightings_before(at).filter_map(At::user).find(is_late)?;
    found!(
        Sure,
        fix = store,
        "{} came after the class was created. `__set_name__` is called only for attributes of the \
         class body, so it was never called for this one.",
        store.cited()
    )
}
