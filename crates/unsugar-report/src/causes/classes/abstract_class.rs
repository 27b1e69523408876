//! A class cannot be instantiated until it overrides every abstract method, by its exact name.
//!
//! ```python
//! from abc import ABC, abstractmethod
//! class Shape(ABC):
//!     @abstractmethod
//!     def area(self): pass
//! class Square(Shape):
//!     def aera(self): return 4
//! Square()
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let is_abstract = |method: &unsugar_record::Definition| {
        at.run.written(method).is_some_and(|it| {
            it.children_as(Role::Decorator).any(|it| it.name() == Some("abstractmethod"))
        })
    };
    if let Some(frame) = at.called().filter(|it| {
        it.node().children_as(Role::Decorator).any(|it| it.name() == Some("abstractmethod"))
    }) {
        let class =
            frame.instance()?.value().class().filter(|it| !it.has("__abstractmethods__"))?;
        return found!(
            Sure,
            fix = frame.class().map(|it| at.run.place(it)),
            "{} is marked `@abstractmethod`, but only the metaclass ABCMeta enforces that, and \
             `{}` does not inherit from `ABC`. So it could be instantiated, and the abstract \
             method ran.",
            frame.title(),
            class.name
        );
    }
    let class = at.callee().filter(|_| at.raised("TypeError"))?.value().as_class()?;
    let names = class.mro().flat_map(|it| it.members.keys());
    let (name, owner) = names
        .filter(|name| {
            class.has("__abstractmethods__") && class.method(name).is_some_and(is_abstract)
        })
        .find_map(|name| Some((name, class.lookup(name)?.0)))?;
    let near = nearest(name, class.members.keys().map(|it| &**it))
        .map(|it| format!(" It defines `{it}`, which is spelt differently."))
        .unwrap_or_default();
    found!(
        Sure,
        fix = at.run.definition_of(class),
        "`{}` does not override the abstract method `{name}` of `{}`, so it is abstract \
         itself.{near}",
        class.name,
        owner.name
    )
}
