//! `super()` means the next class in the MRO of the instance, which need not be the parent.
//!
//! ```python
//! class Base:
//!     def name(self): return "base"
//! class Left(Base):
//!     def name(self): return super().name()
//! class Right(Base):
//!     def name(self): return "right"
//! class Both(Left, Right): pass
//! print(Both().name())
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (proxy, name) = (at.object().filter(|it| it.builtin() == Some("super"))?, at.name()?);
    let (class, own) = (at.frame().instance()?.class()?, at.frame().owner()?);
    let (order, here) = (class.mro_names(), &own.name);
    let is_other = |it: &At| it.value().as_class().is_some_and(|it| it.number != own.number);
    if let Some(start) = proxy.argument(0).filter(is_other) {
        return found!(
            Sure,
            "{proxy} starts the search after {} in the MRO ({order}), and not after `{here}`, \
             where this method is written.",
            start.with_value()
        );
    }
    let mut later = class.mro().skip_while(|it| it.number != own.number).skip(1);
    let next = later.find(|it| it.members.contains_key(name)).filter(|it| !own.extends(it))?;
    // A mixin has no parent that it could have meant.
    let has_parent = own.ancestors.iter().any(|it| !it.is_builtin && it.members.contains_key(name));
    found!(
        if has_parent { Sure } else { Possible },
        "`super()` in `{here}` ({}) goes to the next class in the MRO of the instance's class, \
         {order}. That is `{}`, a sibling and not a parent of `{here}`, so {at} is its `{name}`.",
        at.line(),
        next.name
    )
}
