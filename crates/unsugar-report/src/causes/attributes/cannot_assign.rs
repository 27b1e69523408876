//! A property without a setter, a frozen dataclass, a named tuple and `__slots__` all refuse
//! assignment.
//!
//! ```python
//! class Order:
//!     def __init__(self): self.total = 0
//!     @property
//!     def total(self): return 5
//! Order()
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let object = at.object().filter(|_| at.raised("AttributeError") && at.node().is_target())?;
    let (name, class) = (at.name()?, object.value().class());
    let definition = class.and_then(|it| at.run.definition_of(it));
    let kind = literal(object.value().type_name());
    match class.and_then(|it| it.lookup(name)) {
        Some((owner, Member::Property(getter, false))) => {
            let place = getter.as_ref().and_then(|it| at.run.show.definition(it));
            let stray = owner.members.iter().find(|(other, it)| {
                *other != name && matches!(it, Member::Property(own, true) if own == getter)
            });
            let stray = stray.map(|it| {
                format!(
                    " Its setter is named `{}`, which made a second property: a setter must have \
                     the same name as its property.",
                    it.0
                )
            });
            found!(
                Sure,
                fix = place,
                "`{name}` is a property of `{}` with a getter and no setter, so it is read-only, \
                 inside the class too. A property takes precedence over the instance's own \
                 attributes.{}",
                owner.name,
                stray.unwrap_or_default()
            )
        }
        _ if object.value().is_a("tuple") => found!(
            Sure,
            "{} is {}, a named tuple, and a tuple is immutable. `_replace` gives a changed copy.",
            object.code(),
            object.a_type()
        ),
        _ if at.value().type_name() == "FrozenInstanceError" => found!(
            Sure,
            fix = definition,
            "`{kind}` is a frozen dataclass, so no field of it can be assigned, even in its own \
             methods. `dataclasses.replace` gives a changed copy."
        ),
        _ if class.is_some_and(|it| !it.has_dict && it.has("__slots__")) => found!(
            Sure,
            fix = definition,
            "`{kind}` has `__slots__`, so its instances have no `__dict__`, and can hold only the \
             attributes that are listed there. `{name}` is not one."
        ),
        _ if class.is_none_or(|it| !it.has_dict) => found!(
            Sure,
            "{} is {}, a built-in type whose instances have no `__dict__`, so no attribute can be \
             set on it.",
            object.code(),
            object.a_type()
        ),
        _ => None,
    }
}
