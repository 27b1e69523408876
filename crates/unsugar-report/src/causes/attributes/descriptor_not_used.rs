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
    let ((object, _), value) = (at.attribute()?, at.value());
    require(value.has("__get__") && !value.has("__call__") && at.callbacks().len() == 0)?;
    require(at.is_prominent() && *at.role() != Role::Object)?;
    let kind = if value.is_a("property") { "property" } else { "descriptor" };
    if object.is_class() {
        return found!(
            Sure,
            "{object} is the class, not an instance, so {at} gives the {kind} object itself. Its \
             getter runs only when it is read from an instance."
        );
    }
    let store = at.binding().filter(|it| it.object().and_then(At::life) == object.life())?;
    found!(
        Sure,
        fix = store,
        "{} put a {kind} on the instance, where it is an ordinary value. `__get__` is called only \
         for one that is an attribute of the class.",
        store.cited()
    )
}
