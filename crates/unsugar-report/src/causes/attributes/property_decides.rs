//! A property's setter runs only for an assignment to the property, and its getter decides what is
//! read.
//!
//! ```python
//! class Volume:
//!     def __init__(self, level): self._level = level
//!     @property
//!     def level(self): return self._level
//!     @level.setter
//!     def level(self, level): self._level = min(level, 10)
//! print(Volume(50).level)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (object, name) = at.attribute().filter(|_| at.is_prominent())?;
    let getter = at.entered(name)?;
    let Member::Property(_, has_setter) = object.value().class()?.lookup(name)?.1 else {
        return None;
    };
    let instance = getter.instance()?;
    if let Some(own) = instance.value().field(name).filter(|it| !it.is_same(at.value())) {
        return found!(
            Sure,
            fix = object.life()?.sightings_before(at).find_map(stored_in_dict),
            "The instance's `__dict__` has `{name}`, {}, but the property {} is a data \
             descriptor, which takes precedence over that.",
            at.show(own),
            getter.cited()
        );
    }
    let store = at.trail().find(|it| it.moment() == Moment::Stored).filter(|_| *has_setter)?;
    require(store.object()?.life() == instance.life())?;
    let is_setter = |it: &Frame| it.name() == name && it.is_method_of(instance);
    let Some(setter) = store.frame().outwards().take(10).find(is_setter) else {
        // A constant is a start, which needs no checking.
        require(!store.source()?.node().is_constant || store.frame().class().is_none())?;
        return found!(
            Possible,
            fix = store,
            "{} assigns to `{}` directly, and so bypasses the setter of the property `{name}`, \
             which runs only for an assignment to `.{name}`.",
            store.cited(),
            store.name()?
        );
    };
    let assignment = setter.made_by().filter(|it| !it.value().is_same(at.value()))?;
    found!(
        Possible,
        fix = store,
        "`{name}` is a property, so {} called its setter, which stored {} instead ({}).",
        assignment.cited(),
        at.shown(),
        store.line()
    )
}

/// The `instance.__dict__[…] = …` that begins with this event.
fn stored_in_dict(instance: At) -> Option<At> {
    instance.user()?.user().filter(|it| it.moment() == Moment::Stored)
}
