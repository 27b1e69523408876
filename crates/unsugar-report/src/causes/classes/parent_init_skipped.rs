//! An overriding method runs in place of its parent's, unless it calls that.
//!
//! ```python
//! class Animal:
//!     legs = 0
//!     def __init__(self): self.legs = 4
//! class Dog(Animal):
//!     def __init__(self): self.name = "Rex"
//! print(Dog().legs)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (object, name) = (at.object()?, at.name()?);
    let (life, class) = (object.life()?, object.value().class()?);
    require(
        at.raised("AttributeError")
            || at.binding().is_some_and(|it| it.node().scope().kind == ScopeKind::Class)
            || at.user().is_some_and(|it| it.error().is_some()),
    )?;
    let own = at.run.written(class.method("__init__")?)?;
    let calls_up =
        own.descendants().any(|it| it.name() == Some("__init__") && it.role == Role::Callee);
    let parent = class
        .mro()
        .filter(|it| it.method("__init__").is_some())
        .find(|it| it.method("__init__") != class.method("__init__"))
        .filter(|_| !calls_up)?;
    let sets_it = parent
        .method("__init__")
        .and_then(|it| at.run.written(it))
        .map(|it| it.descendants().any(|it| it.is_target() && it.name() == Some(name)));
    require(
        life.stores(name).next().is_none()
            && (sets_it == Some(true) && at.error().is_none() || sets_it.is_none()),
    )?;
    found!(
        Sure,
        fix = at.run.place(own),
        "`{}.__init__` ({}) overrides that of `{}`, and does not call `super().__init__(…)`. So \
         the parent's never ran for this instance, and did not set its attributes.",
        class.lookup("__init__")?.0.name,
        at.run.line(own),
        parent.name
    )
}
