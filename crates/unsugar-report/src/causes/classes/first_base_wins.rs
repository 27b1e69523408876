//! With several bases, the first class in the MRO that has a name wins. The others run only by
//! `super()`.
//!
//! ```python
//! class Plain:
//!     def render(self): return "plain"
//! class Bold:
//!     def render(self): return "bold"
//! class Title(Plain, Bold): pass
//! print(Title().render())
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (object, name) = at.attribute().or_else(|| at.called_class().map(|_| (at, "__init__")))?;
    require(at.result().is_some() && at.binding().is_none_or(|it| it.moment() == Moment::Bound))?;
    let (class, life) = (object.class()?, object.life()?);
    let (winner, _) = class.lookup(name).filter(|it| it.0.number != class.number)?;
    let passed = class.mro().find(|it| it.members.contains_key(name) && !winner.extends(it))?;
    let method = at.run.method(passed, name);
    let is_needed = |it: Syntax| {
        it.decorators().all(|it| it != "abstractmethod") && life.never_ran(it, at.question())
    };
    require(at.run.definition_of(passed).is_some() && method.is_none_or(is_needed))?;
    // A method that hands on to `super()` is written to come first.
    let is_mixin = method.is_some_and(|it| it.descendants().any(|it| it.name() == Some("super")));
    found!(
        if is_mixin { Sure } else { Likely },
        fix = at.run.definition_of(class),
        "The MRO of `{}` is {}: its bases are searched from left to right. So `{}.{name}` is \
         found first, and `{}.{name}` is never reached that way{}.",
        class.name,
        class.mro_names(),
        winner.name,
        passed.name,
        optional(method, |_| ", unless the first calls `super()`".to_owned())
    )
}
