//! Decorators are applied from the bottom up, so an inner one sees the function without the outer
//! ones.
//!
//! ```python
//! handlers = []
//! def register(function):
//!     handlers.append(function)
//!     return function
//! def shout(function): return lambda: function().upper()
//! @shout
//! @register
//! def greet(): return "hello"
//! print(handlers[0]())
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(matches!(at.role(), Role::Parameter(_)))?;
    let inner = at.frame().made_by().filter(|it| it.moment() == Moment::Decorated)?;
    let decorators = inner.node().parent()?.children_as(Role::Decorator);
    let outer = decorators.take_while(|it| *it != inner.node()).last()?;
    let keeps = |it: At| it.moment() == Moment::Stored || it.builtin_method().is_some();
    let mut uses = at.frame().events().take(200).filter(|it| it.life() == at.life());
    found!(
        if uses.any(|it| it.user().is_some_and(keeps)) { Sure } else { Possible },
        fix = inner,
        "Decorators are applied in order from the bottom up. So `@{}` ({}) got the function \
         first, before `@{}` ({}) was applied.",
        literal(inner.node().text()),
        inner.line(),
        literal(outer.text()),
        at.run.line(outer)
    )
}
