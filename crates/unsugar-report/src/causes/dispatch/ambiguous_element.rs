//! `in` tests the truth of each `==`, and an array's `==` gives an array, which has none.
//!
//! ```python
//! import numpy
//! a, b = numpy.zeros(2), numpy.ones(2)
//! print(b in [a, b])
//! ```

use crate::causes::prelude::*;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    let failed_test = |step: &Step| step.is(Function::Truth) && step.error().is_some();
    let item = it
        .of(Function::Contains)?
        .find(&|step| step.index().is_some() && step.steps.iter().any(failed_test))?;
    let result = it.value(item.steps.last()?.operands.first()?);
    found!(
        Sure,
        "`in` compares with `==` each element that is not the very same object. `==` on element {} \
         gave {result}, not a bool, and testing its truth raised.",
        item.index()?
    )
}
