//! Operators and built-ins look a special method up on the class, never on the instance.
//!
//! ```python
//! class Results: pass
//! results = Results()
//! results.__len__ = lambda: 3
//! print(len(results))
//! ```

use super::protocol;
use crate::causes::prelude::*;

const RULE: &str = "Python looks a special method up on the class (the type) only";

pub(super) fn at_event(at: At) -> Option<Finding> {
    protocol::asked(at).into_iter().find_map(|(operand, methods)| {
        let (life, class) = (operand.life()?, operand.value().class()?);
        require(operand.value().as_class().is_none())?;
        if let Some(store) =
            methods.iter().find_map(|name| life.stores(name).rfind(|it| it.id < at.id))
        {
            return found!(
                Sure,
                fix = store,
                "{} put `{}` on the instance. {RULE}, so it ignores that one.",
                store.cited(),
                store.name()?
            );
        }
        let forwards = class
            .method("__getattr__")
            .is_some_and(|it| at.run.show.is_recorded(&it.location.file));
        require(forwards && at.raised("TypeError") && class.first_of(&methods).is_none())?;
        found!(
            Sure,
            "`{}` has no `{}`. {RULE}, so its `__getattr__` is not asked for one.",
            class.name,
            methods.first()?
        )
    })
}
