//! An AttributeError inside a property counts as a missing attribute: `hasattr` says no, and
//! `__getattr__` runs.
//!
//! ```python
//! class User:
//!     @property
//!     def name(self): return "ada".capitalise()
//!     def __getattr__(self, name): return None
//! print(User().name)
//! ```

use crate::causes::prelude::*;
use unsugar_record::Resort;

pub(super) fn at_event(at: At) -> Option<Finding> {
    // An error that `__getattr__` raises is asked about inside it.
    let fallback = at.frame().made_by().filter(|_| at.frame().name() == "__getattr__");
    let read = fallback.filter(|_| at.error().is_some()).unwrap_or(at);
    let left = read
        .callbacks()
        .next()
        .filter(|it| it.moment() == Moment::Left && it.value().is_a("AttributeError"))?;
    let getter = Some(left.frame()).filter(|it| it.node().decorators().next().is_some())?;
    let effect = match read.entered("__getattr__") {
        Some(_) if read.attribute_by_name().is_some() || read.object().is_some() => {
            "Python takes that for a missing attribute, so `__getattr__` ran instead and hid the \
             error"
                .to_owned()
        }
        _ => {
            read.attribute_by_name().and(read.result())?;
            format!("`{}` swallows that, and takes it for a missing attribute", read.builtin()?)
        }
    };
    let cause = left.trail().find(|it| it.frame() == getter && it.error().is_some())?;
    found!(
        Sure,
        fix = cause,
        "The property exists, but its getter {getter} raised AttributeError at {}: {}. {effect}.",
        cause.cited(),
        literal(&cause.message())
    )
}

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    let access = it.of(Function::GetAttr).filter(|access| access.fell_back_to(Resort::Getattr))?;
    let getter = access.find(&|step| step.calls("__get__") && step.error().is_some())?;
    let written = access.steps.iter().filter_map(Step::method).next()?.definition()?;
    let message = literal(&it.show.error(getter.error()?).message);
    found!(
        Sure,
        fix = it.show.definition(written),
        "`{}` exists, but its getter raised AttributeError ({message}). Python takes that for a \
         missing attribute, so `__getattr__` ran instead and hid the error.",
        written.name
    )
}
