//! An AttributeError inside a property counts as a missing attribute, so `__getattr__` runs.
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
