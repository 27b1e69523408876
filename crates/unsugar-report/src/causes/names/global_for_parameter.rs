//! A function reads a global, and never uses the parameter that it was given.
//!
//! ```python
//! def average(scores):
//!     return sum(marks) / len(marks)
//! marks = [70, 90]
//! print(average([40, 50]))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (frame, binding) = (at.frame(), at.binding().filter(|_| at.is_read())?);
    require(at.node().variable()?.owner == 0 && frame.is_function())?;
    let is_unused = |parameter: &At| {
        !frame
            .node()
            .descendants()
            .any(|it| it != parameter.node() && it.variable() == parameter.node().variable())
    };
    let is_alike = |parameter: &At| {
        parameter.value().type_name() == at.value().type_name()
            && !parameter.name().is_some_and(|it| it.starts_with('_'))
    };
    let unused = frame
        .parameters()
        .filter(is_alike)
        .find(is_unused)
        .filter(|_| at.value().definition().is_none() && at.value().as_class().is_none())?;
    found!(
        if unused.value().is_same(at.value()) { Possible } else { Sure },
        "{} is not a local of {}, so it read the global from {}, which is {}. The parameter {} is \
         never used.",
        at.code(),
        frame.title(),
        binding.line(),
        at.shown(),
        unused.with_value()
    )
}
