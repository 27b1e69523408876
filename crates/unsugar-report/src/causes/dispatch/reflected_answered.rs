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
    let (Function::Binary(operator) | Function::InPlace(operator)) = it.step().function()? else {
        return None;
    };
    let (call, [method, reflected, _]) =
        (it.step().steps.iter().rfind(|it| it.called().is_some())?, operator.methods());
    let called = call.called().filter(|it| it.name == reflected && call.value().is_some())?;
    let (written, has_order) = (
        called.definition()?,
        !matches!(
            operator,
            Arithmetic::Multiply | Arithmetic::And | Arithmetic::Or | Arithmetic::Xor
        ),
    );
    let is_first = it.step().steps.iter().filter(|it| it.called().is_some()).count() == 1
        && it.operands()?.0.class().is_some_and(|left| called.class.extends(left));
    let reason = if is_first {
        "The right operand's class is a subclass of the left one's, so it goes first"
    } else {
        "The left operand declined"
    };
    let certainty = if is_first || written.name == method && has_order {
        Likely
    } else if has_order {
        Possible
    } else {
        Background
    };
    found!(
        certainty,
        fix = it.show.definition(written),
        "{reason}: Python called the reflected method `{}.{reflected}`, in which the operands are \
         swapped: `self` is {} and the other is {}.",
        called.class.name,
        it.operand(1),
        it.operand(0)
    )
    .map(Finding::with_tree)
}
