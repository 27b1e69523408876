//! nan equals nothing, not even itself. A container still finds the very same object.
//!
//! ```python
//! readings = [1.5, float("nan")]
//! print(float("nan") in readings)
//! ```

use super::difference::ordered;
use crate::causes::prelude::*;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    let step = it.step();
    if let Some(Function::Compare(comparison)) = step.function() {
        let side = step.operands.iter().position(Value::is_nan)?;
        return found!(
            Sure,
            "{} is nan, which is not equal to, less than or greater than anything, itself \
             included, so `{}` gave {}. `math.isnan` tests for it.",
            it.operand(side),
            comparison.symbol(),
            it.value(step.value()?)
        );
    }
    let search = it.of(Function::Contains)?;
    search.find(&|step| step.index().is_some() && step.operands.iter().all(Value::is_nan))?;
    match search.answer()? {
        true => found!(
            Sure,
            "A nan never equals itself, but `in` finds the very same object without `==`."
        ),
        false => found!(
            Sure,
            "The element is another nan object, and no nan equals a nan. `in` finds only the very \
             same one."
        ),
    }
}

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.callee().is_some() && ordered(at).into_iter().any(Value::is_nan))?;
    found!(
        Sure,
        "One of the items is nan, and every comparison with nan is false. So what {} gives \
         depends on where the nan stands.",
        at.cited()
    )
}
