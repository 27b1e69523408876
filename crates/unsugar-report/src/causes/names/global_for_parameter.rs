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
    require(at.value().definition().is_none() && at.value().as_class().is_none())?;
    let could_be_meant = |it: &At| {
        let is_alike = it.value().type_name() == at.value().type_name() && !it.value().is_none();
        is_alike && frame.instance() != Some(*it) && !it.node().text().starts_with('_')
    };
    let is_unused =
        |it: &At| frame.node().descendants().filter(|node| node.kind == *it.kind()).count() == 1;
    let unused = frame.parameters().filter(could_be_meant).find(is_unused)?;
    require(!super::reads_unnamed(frame.node()))?;
    found!(
        if unused.value().is_same(at.value()) { Possible } else { Sure },
        "{at} is not a local of {frame}, so it read the global from {}, which is {}. The parameter \
         {} is never used.",
        binding.line(),
        at.shown(),
        unused.with_value()
    )
}
