//! `update`, `|` and `{**a, **b}` replace the whole value of a key that both dicts have.
//!
//! ```python
//! config = {"db": {"host": "local", "port": 1}}
//! config.update({"db": {"port": 2}})
//! print(config)
//! ```

use crate::causes::comparison::difference::{are_equal, looks_alike};
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (old, new) = match (at.kind(), at.builtin_method()) {
        (
            Kind::Binary(Arithmetic::Or)
            | Kind::Augmented(Arithmetic::Or)
            | Kind::Display(Container::Dict),
            _,
        ) => at.pair()?,
        (_, Some((old, "update"))) => (old, at.argument(0)?),
        _ => return None,
    };
    require(at.result().is_some() && old.value().type_name() != "Counter")?;
    require(at.callbacks().len() == 0)?;
    let clashes = old.value().entries().filter_map(|(key, before)| {
        let (_, after) = new.value().entries().find(|it| are_equal(it.0, key))?;
        Some((key, before, after)).filter(|_| !looks_alike(before, after))
    });
    let (key, before, after) = clashes.min_by_key(|it| !it.1.is_a("dict"))?;
    let is_nested = before.is_a("dict") && after.is_a("dict");
    found!(
        if is_nested { Likely } else { at.is_prominent().then_some(Background)? },
        "Both dicts in {} have the key {}, and the later one wins: its {} replaced {}. A merge is \
         shallow, and does not {}.",
        at.cited(),
        at.show(key),
        at.show(after),
        at.show(before),
        if is_nested { "merge nested dicts" } else { "add or combine values" }
    )
}
