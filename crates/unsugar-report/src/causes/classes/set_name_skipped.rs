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
    let life = at
        .life()
        .filter(|_| at.value().class().is_some_and(|it| it.method("__set_name__").is_some()))?;
    require(life.sightings().all(|it| it.frame().name() != "__set_name__"))?;
    let is_late = |it: &At| {
        it.moment() == Moment::Stored
            && it.object().is_some_and(|it| it.value().as_class().is_some())
    };
    let store = life.sightings().find(is_late).or_else(|| {
        life.sightings().filter_map(At::user).find(|it| it.builtin() == Some("setattr"))
    })?;
    found!(
        Sure,
        fix = store,
        "{} ({}) came after the class was created. `__set_name__` is called only for attributes \
         of the class body, so it was never called for this one.",
        code(store.node().statement().text()),
        store.line()
    )
}
