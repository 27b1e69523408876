//! `+=` on an item changes the object in place, and only then fails to store it back.
//!
//! ```python
//! pair = ([], [])
//! pair[0] += [1]
//! ```

use crate::causes::prelude::*;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    let [read, change, store] = &it.parts[..] else { return None };
    let Some(Function::InPlace(operator)) = change.step.function() else { return None };
    store.step.error()?;
    let (before, after) = (read.step.value()?, change.step.value()?);
    (before.object().is_some() && before.is_same(after)).then_some(())?;
    let (target, [_, _, method], symbol) =
        (code(read.source), operator.methods(), operator.symbol());
    found!(
        Sure,
        "{target} did change, to {}: {method} had already done its work in place. `{symbol}=` \
         then assigns the result back, and it was that assignment which failed.",
        it.value(after)
    )
}
