//! `__init__` runs only if `__new__` returns an instance of the class. An immutable value is fixed
//! by then.
//!
//! ```python
//! class Config:
//!     def __new__(cls): super().__new__(cls)
//! print(Config())
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let class = at.callee()?.value().as_class()?;
    if let Some(returned) = at
        .entered("__init__")
        .and_then(Frame::returned)
        .filter(|it| at.raised("TypeError") && !it.value().is_none())
    {
        return found!(
            Sure,
            fix = returned,
            "`__init__` must return None, and on {} it returned {}. It only sets up the instance, \
             which `__new__` has made already.",
            returned.line(),
            returned.shown()
        );
    }
    if let Some(new) = at
        .entered("__new__")
        .filter(|_| at.result().is_some_and(|it| it.class().is_none_or(|it| !it.extends(class))))
    {
        return found!(
            Sure,
            fix = new.returned().or(new.end()),
            "{} is whatever {} ({}) returns, and that was {}. As it is no instance of `{}`, \
             `__init__` was skipped.",
            at.code(),
            new.title(),
            at.run.line(new.node()),
            at.shown(),
            class.name
        );
    }
    let base = class.mro().find(|it| {
        it.is_builtin && matches!(&*it.name, "int" | "str" | "tuple" | "float" | "frozenset")
    })?;
    let place = class
        .method("__init__")
        .filter(|_| class.method("__new__").is_none())
        .and_then(|it| at.run.show.definition(it))?;
    found!(
        Likely,
        fix = place,
        "`{}` is a subclass of `{}`, which is immutable: its value is made from the arguments by \
         `__new__`, before `__init__` runs, and cannot be changed there. Override `__new__`.",
        class.name,
        base.name
    )
}
