//! When the left operand declines, or the right one is a subclass, the right one's reflected method
//! answers.
//!
//! ```python
//! class Metres:
//!     def __init__(self, n): self.n = n
//!     def __sub__(self, other): return self.n - other
//!     __rsub__ = __sub__
//! print(10 - Metres(3))
//! ```

use crate::causes::prelude::*;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    let (operator, (left, _)) = (it.operator()?, it.operands()?);
    let [method, reflected, _] = operator.methods();
    let call = it.step().steps.iter().rfind(|it| it.called().is_some())?;
    let called = call
        .called()
        .filter(|it| it.name == reflected && call.value().is_some() && !call.declined())?;
    let written =
        called.definition().filter(|written| it.show.is_recorded(&written.location.file))?;
    let is_first = !it.step().steps.iter().any(|it| it.calls(method))
        && left.class().is_some_and(|it| called.class.extends(it) && it.has(method));
    let reason = if is_first {
        "The right operand is of a subclass, and goes first"
    } else {
        "The left operand had no answer"
    };
    let certainty = match operator {
        _ if is_first => Likely,
        Arithmetic::Add if left.length().is_none() => Background,
        Arithmetic::Multiply | Arithmetic::And | Arithmetic::Or | Arithmetic::Xor => Background,
        _ if written.name == method => Likely,
        _ => Possible,
    };
    found!(
        certainty,
        fix = it.show.definition(written),
        "{reason}, so the reflected `{}.{reflected}` ran, with the operands swapped: `self` is {}.",
        called.class.name,
        it.operand(1)
    )
    .map(Finding::with_tree)
}
