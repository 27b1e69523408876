//! `__getattr__` answers for every name that is missing, misspelt ones too.
//!
//! ```python
//! class Settings:
//!     timeout = 30
//!     def __getattr__(self, name): return None
//! print(Settings().timeuot)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    // An error that `__getattr__` raises is asked about inside it.
    let asker =
        at.frame().made_by().filter(|_| at.frame().name() == "__getattr__" && at.error().is_some());
    let at = asker.filter(|it| it.attribute_by_name().is_some()).unwrap_or(at);
    let (object, name) = at.object().zip(at.name()).or(at.attribute_by_name())?;
    let class = object.value().class()?;
    let Some(hook) = at.entered("__getattr__") else { return not_asked(at, class) };
    require(!class.has(name))?;
    match at.error() {
        Some(error) if error.is_a("AttributeError") || error.is_a("RecursionError") => None,
        Some(error) => found!(
            Sure,
            fix = hook.place(),
            "`{name}` is not an attribute, so {} was asked, and it raised {}. `hasattr`, \
             `getattr` with a default, `copy` and `pickle` take only AttributeError to mean \
             missing.",
            hook.cited(),
            error.type_name()
        ),
        None => {
            let is_telling = at.value().is_none() || at.builtin().is_some();
            hook.end()?;
            found!(
                if is_telling && at.is_prominent() { Likely } else { Possible },
                fix = hook.place(),
                "The object has no attribute `{name}`, so Python fell back to {}, which is asked \
                 for any missing name. It returned without raising AttributeError, so {at} gave \
                 {}.",
                hook.cited(),
                at.shown()
            )
        }
    }
}

fn not_asked(at: At, class: &Class) -> Option<Finding> {
    require(!is_mutable(at.result()?) && at.is_prominent() && at.frame().class().is_none())?;
    let hook = at.run.method(class, "__getattr__").filter(|_| at.callbacks().len() == 0)?;
    found!(
        Background,
        fix = at.run.place(hook),
        "{at} was found by the normal lookup, so `__getattr__` ({}) was not called: it is only a \
         fallback for missing names. `__getattribute__` sees every read.",
        at.run.line(hook)
    )
}
