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
use std::sync::Arc;
use unsugar_record::Definition;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.raised("AttributeError") && at.node().is_target())?;
    require(at.node().statement().kind != Kind::Delete && at.missing_attribute().is_none())?;
    // An augmented assignment took the object when it read the old value.
    let object = at.object().or_else(|| at.earlier(at.node()).find_map(At::object))?;
    let (name, class) = (at.name()?, object.value().class());
    let what = format!("{object} is {}", object.a_type());
    let definition = class.and_then(|it| at.run.definition_of(it));
    match class.and_then(|it| it.lookup(name)) {
        Some((owner, Member::Property(getter, false))) => read_only(at, owner, getter.as_ref()),
        Some(_) if object.value().is_a("tuple") && object.value().has("_replace") => found!(
            Sure,
            "{what}, a named tuple, and a tuple is immutable. `_replace` gives a changed copy."
        ),
        _ if at.value().type_name() == "FrozenInstanceError" => found!(
            Sure,
            fix = definition,
            "{what}, a frozen dataclass, so no field of it can be assigned, even in its own \
             methods. `dataclasses.replace` gives a changed copy."
        ),
        Some((_, Member::Native | Member::Descriptor(true))) => {
            found!(Likely, "{what}, whose `{name}` is read-only. Make a new object instead.")
        }
        _ if class.is_some_and(|it| it.has_dict) => None,
        _ if object.value().has("__slots__") => found!(
            Sure,
            fix = at.run.named("__slots__").find_map(|it| {
                at.run.owner_of(it.statement(), class?).map(|_| at.run.place(it))
            }),
            "{what}, whose class has `__slots__`. So it has no `__dict__`, and can hold only the \
             attributes that are listed there. `{name}` is not one."
        ),
        _ => found!(
            if object.value().is_none() { Background } else { Sure },
            "{what}, of a built-in type whose instances have no `__dict__`, so no attribute can \
             be set on it."
        ),
    }
}

fn read_only(at: At, owner: &Class, getter: Option<&Arc<Definition>>) -> Option<Finding> {
    let name = at.name()?;
    let is_twin = |it: &Member| matches!(it, Member::Property(own, true) if own.as_ref() == getter);
    let stray = optional(owner.members.iter().find(|it| is_twin(it.1)), |(other, _)| {
        format!(
            " Its setter is named `{other}`, which made a second property: a setter must have the \
             same name as its property."
        )
    });
    let has_setter = |it: &&Class| matches!(it.members.get(name), Some(Member::Property(_, true)));
    let lost = optional(owner.mro().find(has_setter), |base| {
        format!(
            " It replaces the whole property of `{}`, whose setter is not inherited.",
            base.name
        )
    });
    found!(
        Sure,
        fix = getter.and_then(|it| at.run.show.definition(it)),
        "`{name}` is a property of `{}` with a getter and no setter, so it is read-only, inside \
         the class too. A property takes precedence over the instance's own \
         attributes.{stray}{lost}",
        owner.name
    )
}
