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
    let (object, store) = (at.object()?, at.binding().filter(|it| it.moment() == Moment::Stored)?);
    let class =
        store.object()?.value().as_class().filter(|_| object.value().as_class().is_none())?;
    require(object.life()?.born().id < store.id && at.value().definition().is_none())?;
    found!(
        Likely,
        fix = store,
        "{} ({}) assigned to the class `{}`, not to an instance. {} has no `{}` of its own, so it \
         reads that class attribute, which all instances share.",
        code(store.node().statement().text()),
        store.line(),
        class.name,
        object.code(),
        at.name()?
    )
}
