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
    refused(at).or_else(|| not_enforced(at))
}

fn is_abstract(method: Syntax) -> bool {
    method.decorators().any(|it| it == "abstractmethod")
}

fn refused(at: At) -> Option<Finding> {
    let class =
        at.called_class().filter(|it| at.raised("TypeError") && it.has("__abstractmethods__"))?;
    let names = class.mro().flat_map(|it| it.members.keys());
    let name = names.filter(|it| at.run.method(class, it).is_some_and(is_abstract)).min()?;
    let (owner, _) = class.lookup(name)?;
    if owner.number == class.number {
        return found!(
            Likely,
            "`{}` has the abstract method `{name}`, so it cannot be instantiated. Only a subclass \
             that overrides that can.",
            class.name
        );
    }
    let near = nearest(name, class.members.keys().map(|it| &**it));
    found!(
        Sure,
        fix = at.run.definition_of(class),
        "`{}` does not override the abstract method `{name}` of `{}`, so it is abstract itself.{}",
        class.name,
        owner.name,
        optional(near, |it| format!(" It defines `{it}`, which is spelt differently."))
    )
}

fn not_enforced(at: At) -> Option<Finding> {
    let method = at.called().filter(|it| is_abstract(it.node()))?;
    let class = method.instance()?.value().class().filter(|it| !it.has("__abstractmethods__"))?;
    require(at.run.method(class, method.name()) == Some(method.node()))?;
    found!(
        Sure,
        fix = method.class().map(|it| at.run.place(it)),
        "{method} is marked `@abstractmethod`, but only the metaclass ABCMeta enforces that, and \
         `{}` does not inherit from `ABC`. So it could be instantiated, and the abstract method \
         ran.",
        class.name
    )
}
