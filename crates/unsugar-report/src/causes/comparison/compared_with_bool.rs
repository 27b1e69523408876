//! `== True` and `is True` compare with that one value. They do not test truth.
//!
//! ```python
//! matches = ["tea"]
//! print(matches == True)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let relation = at.relation()?;
    let are_unlike = match relation {
        Relation::Is | Relation::Rich(Comparison::Eq) => !at.result()?.as_bool()?,
        Relation::IsNot | Relation::Rich(Comparison::Ne) => at.result()?.as_bool()?,
        _ => false,
    };
    let constant =
        at.operands().find(|it| *it.kind() == Kind::Literal && it.value().is_a("bool"))?;
    let other = at.operands().find(|it| !it.value().is_a("bool"))?;
    require(are_unlike && other.value().truth() == constant.value().as_bool())?;
    // `flag is False` is how None is told from False.
    require(!other.value().is_none() || matches!(relation, Relation::Rich(_)))?;
    found!(
        Sure,
        "{} is {} that counts as {}, but it is not the value {constant}. `{}` tests {} that one \
         value, and not truth.",
        other.with_value(),
        other.a_type(),
        constant.shown().to_lowercase(),
        relation.symbol(),
        if matches!(relation, Relation::Rich(_)) { "equality to" } else { "identity with" }
    )
}
