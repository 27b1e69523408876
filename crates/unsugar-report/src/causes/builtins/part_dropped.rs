//! Some library objects drop a part without a word: a full `deque`, a path before an absolute one,
//! the days in `timedelta.seconds`, the counts of a `Counter` that are not positive.
//!
//! ```python
//! import os
//! print(os.path.join("/srv", "/logo.png"))
//! ```

use crate::causes::comparison::difference::looks_alike;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    first_of(at, &[absolute_path, full_deque, seconds, counts])
}

fn absolute_path(at: At) -> Option<Finding> {
    let function = at.callee().and_then(|it| it.value().definition());
    let joins = function.is_some_and(|it| it.name == "join" && it.location.file.contains("path"))
        || *at.kind() == Kind::Binary(Arithmetic::TrueDivide) && at.value().has("joinpath");
    let parts = at.operands().filter(|it| joins && *it.role() != Role::Callee);
    let absolute =
        parts.skip(1).find(|it| it.value().as_text().is_some_and(|it| it.starts_with('/')))?;
    at.result().filter(|_| at.callbacks().len() == 0)?;
    found!(
        Sure,
        "{} starts with a slash, so it is an absolute path, and {} discards every part before it.",
        absolute.with_value(),
        at.cited()
    )
}

fn full_deque(at: At) -> Option<Finding> {
    let (deque, _) = at
        .builtin_method()
        .filter(|it| it.0.value().is_a("deque") && it.1.starts_with("append"))?;
    let made = deque.life()?.made()?;
    let limit = made.keyword("maxlen").or(made.argument(1))?;
    require(limit.value().as_number()? == deque.value().length()? as f64)?;
    found!(
        Possible,
        fix = made,
        "{} has a `maxlen` of {}, and was full, so {} silently dropped the item at the other \
         end.",
        made.cited(),
        limit.shown(),
        at.cited()
    )
}

fn counts(at: At) -> Option<Finding> {
    use Arithmetic::{Add, Subtract};
    require(matches!(at.kind(), Kind::Binary(Add | Subtract) | Kind::Augmented(Add | Subtract)))?;
    let result = at.result().filter(|it| it.all_items().is_some() && at.callbacks().len() == 0)?;
    require(result.class()?.extends_from("collections", "Counter"))?;
    let mut keys = at.operands().flat_map(|it| it.value().elements());
    let key = keys.find(|key| !result.elements().any(|it| looks_alike(it, key)))?;
    found!(
        Possible,
        "The operators of a `Counter` keep only positive counts, so {} dropped the key {}. \
         `subtract` and `update` keep zero and negative ones.",
        at.cited(),
        at.show(key)
    )
}

fn seconds(at: At) -> Option<Finding> {
    let (span, _) =
        at.attribute().filter(|it| it.1 == "seconds" && it.0.value().type_name() == "timedelta")?;
    require(span.shown().contains("days"))?;
    found!(
        Sure,
        "`seconds` is only one component of {}: the part that is left after the whole days. \
         `total_seconds()` gives all of it.",
        span.shown()
    )
}
