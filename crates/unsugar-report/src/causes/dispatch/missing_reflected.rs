//! With your object on the right, an operator needs the reflected method.
//!
//! ```python
//! class Weight:
//!     def __mul__(self, factor): return self
//! print(3 * Weight())
//! ```

use crate::causes::prelude::*;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    let (operator, (left, right)) = (it.operator()?, it.operands()?);
    let ([method, reflected, _], class) = (operator.methods(), right.class()?);
    require(it.raised("TypeError") && left.type_name() != class.name && !class.has(reflected))?;
    let written = class.method(method).filter(|own| it.show.is_recorded(&own.location.file))?;
    found!(
        Sure,
        fix = it.show.definition(written),
        "`{}` cannot do `{}` with {}, so Python asks the right operand for the reflected method, \
         and `{}` has no `{reflected}`: its `{method}` serves only on the left.",
        left.type_name(),
        operator.symbol(),
        a(&class.name),
        class.name
    )
    .map(Finding::with_tree)
}
