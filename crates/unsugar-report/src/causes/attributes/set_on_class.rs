//! An attribute that is assigned on the class is seen by every instance that has none of its own.
//!
//! ```python
//! class Account:
//!     def __init__(self, owner): Account.owner = owner
//! first, second = Account("Ida"), Account("Max")
//! print(first.owner)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (object, name) = at.attribute().filter(|it| !it.0.is_class())?;
    let store = at.binding().filter(|it| !it.frame().is_method_of(object))?;
    let class = store.object()?.value().as_class()?;
    require(object.life()?.born().id < store.id && at.value().definition().is_none())?;
    found!(
        Likely,
        fix = store,
        "{} assigned to the class `{}`, not to an instance. {object} has no `{name}` of its own, \
         so it reads that class attribute, which all such instances share.",
        store.cited(),
        class.name
    )
}
