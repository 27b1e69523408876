//! `self.name` is looked up from the instance's class, so a subclass's version wins in the base
//! class too.
//!
//! ```python
//! class Report:
//!     def __init__(self): self.title = self.heading()
//!     def heading(self): return "report"
//! class Memo(Report):
//!     def heading(self): return "memo"
//! print(Memo().title)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (object, name, frame) = (at.object()?, at.name()?, at.frame());
    require(
        object.life().is_some()
            && object.life() == frame.instance()?.life()
            && at.result().is_some(),
    )?;
    let class = object.value().class()?;
    let own = class.mro().find(|it| at.run.definition_of(it).map(At::node) == frame.class())?;
    let (owner, member) = class
        .lookup(name)
        .filter(|it| it.0.number != own.number && own.members.contains_key(name))?;
    found!(
        Possible,
        fix = member.definition().and_then(|it| at.run.show.definition(it)),
        "{} in {} is looked up from the instance's class, so it finds `{}.{name}`, which \
         overrides `{}.{name}`.",
        at.code(),
        frame.title(),
        owner.name,
        own.name
    )
}
