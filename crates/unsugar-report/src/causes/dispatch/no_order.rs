//! Instances have no order until their class defines one, and one comparison does not give the others.
//!
//! ```python
//! class Version:
//!     def __lt__(self, other): return True
//! print(Version() <= Version())
//! ```

use crate::causes::prelude::*;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    let Function::Compare(comparison) = it.step().function()? else { return None };
    let (left, right) = it.operands().filter(|_| it.raised("TypeError"))?;
    let class =
        left.class().filter(|class| !class.is_builtin && right.type_name() == class.name)?;
    let [method, reflected] = [comparison, comparison.reflected()].map(Comparison::method);
    require(
        class.first_of(&[method])?.name == "object"
            && class.first_of(&[reflected])?.name == "object",
    )?;
    let other =
        ["__lt__", "__le__", "__gt__", "__ge__"].into_iter().find(|it| class.method(it).is_some());
    let hint = other.map(|it| {
        format!(" Python does not derive it from `{it}`: `functools.total_ordering` does.")
    });
    found!(
        Sure,
        fix = it.place_of(class),
        "`{}` defines no `{method}` and no `{reflected}`, so `{}` has no order to go by.{}",
        class.name,
        comparison.symbol(),
        hint.unwrap_or_default()
    )
    .map(Finding::with_tree)
}
