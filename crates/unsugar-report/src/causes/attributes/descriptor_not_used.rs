//! A property or other descriptor works only when it is found on the class, and read from an
//! instance.
//!
//! ```python
//! class Circle:
//!     @property
//!     def area(self): return 3.14
//! print(Circle.area * 2)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let object = at.object().filter(|_| {
        at.result()
            .and_then(Value::class)
            .is_some_and(|it| it.has("__get__") && !it.has("__call__"))
    })?;
    require(at.is_prominent() && *at.role() != Role::Object)?;
    let kind = if at.value().is_a("property") { "property" } else { "descriptor" };
    match at
        .binding()
        .filter(|it| it.moment() == Moment::Stored && object.value().as_class().is_none())
    {
        Some(store) => found!(
            Sure,
            fix = store,
            "{} ({}) put a {kind} on the instance, where it is an ordinary value. `__get__` is \
             called only for one that is an attribute of the class.",
            code(store.node().statement().text()),
            store.line()
        ),
        None => found!(
            Sure,
            "{} is the class, not an instance, so {} gives the {kind} object itself. Its getter \
             runs only when it is read from an instance.",
            object.code(),
            at.code()
        )
        .filter(|_| object.value().as_class().is_some()),
    }
}
