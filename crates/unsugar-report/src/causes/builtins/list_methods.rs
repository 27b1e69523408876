//! `append` adds one item, `pop` takes an index and `remove` a value, and `remove` and `index` stop
//! at the first that is equal.
//!
//! ```python
//! tags = ["new"]
//! tags.append(["sale", "last"])
//! print(tags)
//! ```

use crate::causes::comparison::difference::are_equal;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (list, method) = at.builtin_method().filter(|it| it.0.value().is_a("list"))?;
    let (items, value) = (list.value().items(), at.argument(0)?.value());
    let count = items.iter().filter(|it| are_equal(it, value)).count();
    let is_flat = !items.is_empty() && items.iter().all(|it| it.container().is_none());
    let (what, shown) = (at.cited(), at.show(value));
    match (method, value) {
        ("append", _) if value.is_a("list") && is_flat => found!(
            Likely,
            "{what} adds the list {shown} as one nested element. `extend` adds each of its items."
        ),
        ("remove" | "index", _) if count > 1 && at.argument(1).is_none() => found!(
            Likely,
            "{what} stops at the first item that equals {shown}, though the list has it more than \
             once."
        ),
        ("remove", Value::Int(0..))
            if at.raised("ValueError") && !items.iter().any(|it| it.is_a("int")) =>
        {
            found!(
                Likely,
                "{what} looks for the value {shown}, and not for that index. `pop` and `del` take one."
            )
        }
        ("pop", Value::Int(1..)) if count > 0 && !at.value().is_same(value) => found!(
            Possible,
            "{what} takes {shown} as an index, and not as the value to remove. `remove` takes that."
        ),
        ("insert", Value::Int(-1)) if list.value().length() > Some(0) => found!(
            Likely,
            "{what} inserts before the given index, and -1 is the last item, so the new one does \
             not come last. `append` puts it there."
        ),
        _ => None,
    }
}
