//! With your object on the right, an operator needs the reflected method.
//!
//! ```python
//! class Weight:
//!     def __mul__(self, factor): return self
//! print(3 * Weight())
//! ```

use crate::causes::prelude::*;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    let (Function::Binary(operator) | Function::InPlace(operator)) = it.step().function()? else {
        return None;
    };
    let ((left, right), [method, reflected, _]) =
        (it.operands().filter(|_| it.raised("TypeError"))?, operator.methods());
    let class =
        right.class().filter(|class| !class.is_builtin && left.type_name() != class.name)?;
    let written = it.show.definition(class.method(method).filter(|_| !class.has(reflected))?);
    let finding = found!(
        Sure,
        fix = written,
        "`{}` cannot do `{}` with {}, so Python asks the right operand for the reflected method, \
         `{reflected}`. `{}` defines `{method}`, which serves only on the left, and no \
         `{reflected}`.",
        left.type_name(),
        operator.symbol(),
        a(&class.name),
        class.name
    );
    finding.map(Finding::with_tree)
}
