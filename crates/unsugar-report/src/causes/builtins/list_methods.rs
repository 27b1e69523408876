//! `append` adds one item, `extend` each item, and `remove` and `index` stop at the first that is
//! equal.
//!
//! ```python
//! tags = ["new"]
//! tags.extend("sale")
//! print(tags)
//! ```

use crate::causes::comparison::difference::looks_alike;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let what = at.cited();
    let (argument, builds) = (
        at.argument(0).filter(|_| at.result().is_some())?,
        at.builtin().or(at.library("collections")),
    );
    let (value, is_word) =
        (argument.value(), argument.value().as_text().is_some_and(|it| it.len() > 1));
    if is_word
        && matches!(builds, Some("list" | "set" | "tuple" | "frozenset" | "Counter" | "deque"))
    {
        return found!(
            Likely,
            "{what} iterates over the string {}, and a string gives its characters, so each \
             became an item. To hold it whole, put it in a list.",
            argument.shown()
        );
    }
    let (list, method) = at.method().filter(|it| it.0.value().container().is_some())?;
    let items = list.value().items();
    match method {
        "extend" | "update" if is_word => found!(
            Sure,
            "{what} takes each item of an iterable, and the string {} gives its characters, so \
             they went in one by one. `append` or `add` takes it whole.",
            argument.shown()
        ),
        "append"
            if value.is_a("list")
                && !items.is_empty()
                && items.iter().all(|it| it.container().is_none()) =>
        {
            found!(
                Likely,
                "{what} adds the list {} as one nested element. `extend` adds each of its items.",
                argument.shown()
            )
        }
        "remove" | "index" if items.iter().filter(|it| looks_alike(it, value)).count() > 1 => {
            found!(
                Likely,
                "{what} stops at the first item that equals {}, though the list has it more than \
                 once.",
                argument.shown()
            )
        }
        "insert" if matches!(value, Value::Int(..0)) => found!(
            Likely,
            "{what} inserts before the given index, and {} counts from the end, so the item does \
             not come last. `append` puts it there.",
            argument.shown()
        ),
        _ => None,
    }
}
