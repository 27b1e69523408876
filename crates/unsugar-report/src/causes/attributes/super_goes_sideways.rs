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
    let instance = at.frame().instance()?.value();
    let class = instance.as_class().or(instance.class())?;
    let order = class.mro().map(|it| it.name.to_string()).collect::<Vec<_>>().join(", ");
    let own =
        class.mro().find(|it| at.run.definition_of(it).map(At::node) == at.frame().class())?;
    if let Some(start) = proxy
        .argument(0)
        .filter(|it| it.value().as_class().is_some_and(|it| it.number != own.number))
    {
        return found!(
            Sure,
            "{} starts the search after {} in the MRO ({order}), and not after `{}`, where this \
             method is written.",
            proxy.code(),
            start.with_value(),
            own.name
        );
    }
    let next = class
        .mro()
        .skip_while(|it| it.number != own.number)
        .skip(1)
        .find(|it| it.members.contains_key(name))
        .filter(|it| !own.extends(it))?;
    found!(
        Sure,
        "`super()` in `{}` ({}) goes to the next class in the MRO of the instance's class, \
         {order}. That is `{}`, a sibling and not a parent of `{}`, so {} is its `{name}`.",
        own.name,
        at.line(),
        next.name,
        own.name,
        at.code()
    )
}
