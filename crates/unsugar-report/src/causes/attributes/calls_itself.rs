//! A property, `__getattr__` or `__setattr__` that uses its own attribute runs itself again.
//!
//! ```python
//! class Thermostat:
//!     @property
//!     def target(self): return self.target
//! print(Thermostat().target)
//! ```

use crate::causes::calls::endless_recursion::recurring;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (frame, earlier) = recurring(at)?;
    let (again, name) = (frame.made_by()?, frame.name());
    require(again.called().is_none() && frame.is_method_of(earlier.instance()?))?;
    let rule = match (name, frame.node().decorators().next()) {
        (_, Some(role @ ("setter" | "property"))) => format!(
            "goes through the property `{name}` again, so its {} calls itself without end. Keep \
             the value under another name, such as `_{name}`",
            role.replace("property", "getter")
        ),
        ("__getattr__", _) => format!(
            "is itself a missing attribute here, so Python calls {frame} again for it, without \
             end. An attribute is missing if it is misspelt, or if `__init__` has not set it: \
             `copy` and `pickle` do not run that"
        ),
        ("__setattr__" | "__getattribute__" | "__delattr__", _) => format!(
            "is an attribute access too, so it calls {frame} again, without end. Go round it with \
             `super().{name}`"
        ),
        _ if name.starts_with("__") => {
            format!("is done by {frame}, so that method calls itself again without end")
        }
        _ => return None,
    };
    found!(Sure, fix = again, "{} {rule}.", at.run.cited(again.node()))
}
