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
    at.called_class()?;
    first_of(at, &[init_returned, other_type, old_instance, immutable])
}

fn init_returned(at: At) -> Option<Finding> {
    let returned = at.entered("__init__")?.returned().filter(|_| at.raised("TypeError"))?;
    require(!returned.value().is_none())?;
    found!(
        Sure,
        fix = returned,
        "`__init__` must return None, and on {} it returned {}. It only sets up the instance, \
         which `__new__` has made already.",
        returned.line(),
        returned.shown()
    )
}

fn other_type(at: At) -> Option<Finding> {
    let (new, class) = (at.entered("__new__")?, at.called_class()?);
    require(at.result()?.class().is_none_or(|it| !it.extends(class)))?;
    found!(
        Sure,
        fix = new.returned().or(new.end()),
        "{at} is whatever {} returns, and that was {}. As it is no instance of `{}`, `__init__` \
         was skipped.",
        new.cited(),
        at.shown(),
        class.name
    )
}

fn old_instance(at: At) -> Option<Finding> {
    let maker = at.entered("__call__").or(at.entered("__new__"))?;
    require(at.result().is_some() && at.life()?.sightings().next()?.id < at.callee()?.id)?;
    found!(
        Possible,
        fix = maker.place(),
        "{} made no new instance: {} returned the same one as before{}.",
        at.cited(),
        maker.cited(),
        if maker.name() == "__call__" {
            ", from the metaclass, so `__init__` did not run again"
        } else {
            ""
        }
    )
}

fn immutable(at: At) -> Option<Finding> {
    let class = at.called_class().filter(|it| it.method("__new__").is_none())?;
    let base = ["int", "str", "tuple", "float", "frozenset"]
        .into_iter()
        .find(|it| class.extends_builtin(it))?;
    let init = at.run.method(class, "__init__")?;
    let sets_value = |it: Syntax| {
        it.name() == Some("super") || it.role == Role::Target && it.variable().is_some()
    };
    require(at.error().is_some() || init.child(Role::Body)?.descendants().any(sets_value))?;
    found!(
        Likely,
        fix = at.run.place(init),
        "`{}` is a subclass of `{base}`, which is immutable: its value is made from the arguments \
         by `__new__`, before `__init__` runs, and cannot be changed there. Override `__new__`.",
        class.name
    )
}
