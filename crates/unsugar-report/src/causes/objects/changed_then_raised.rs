//! `+=` on an item changes the object in place, and only then fails to store it back.
//!
//! ```python
//! pair = ([], [])
//! pair[0] += [1]
//! ```

use crate::causes::prelude::*;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    let [read, change, store] = &it.parts[..] else { return None };
    let Function::InPlace(operator) = change.step.function()? else { return None };
    let (before, after) = (read.step.value()?, change.step.value()?);
    require(store.step.error().is_some() && is_mutable(before) && before.is_same(after))?;
    found!(
        Sure,
        "{} did change, to {}: {} had already done its work in place. `{}=` then assigns the \
         result back, and it was that assignment which failed.",
        code(read.source),
        it.value(after),
        operator.methods()[2],
        operator.symbol()
    )
}
