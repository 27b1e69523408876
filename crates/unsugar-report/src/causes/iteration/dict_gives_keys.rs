//! A loop over a dict, and `list`, `sorted`, `max` or unpacking of one, gets its keys.
//!
//! ```python
//! ages = {"Marta": 34}
//! for name, age in ages:
//!     print(name, age)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let takes = matches!(
        at.builtin(),
        Some(
            "sorted"
                | "max"
                | "min"
                | "sum"
                | "list"
                | "tuple"
                | "any"
                | "all"
                | "enumerate"
                | "set"
        )
    ) && at.keyword("key").is_none();
    let is_loop = matches!(
        at.kind(),
        Kind::For | Kind::Clause { .. } | Kind::Assign | Kind::Comprehension(..)
    ) && at.error().is_some()
        || at.moment() == Moment::Bound
            && (*at.role() == Role::Element || at.operand(Role::Iterable).is_some());
    let is_taken = |it: &At| {
        is_loop
            || takes && *it.role() == Role::Argument
            || it.node().parent().is_some_and(|it| it.kind == Kind::Starred)
    };
    let dict =
        at.operands().find(|it| it.value().container() == Some(Container::Dict) && is_taken(it))?;
    let first = dict.value().elements().next()?;
    let is_unpacked = at
        .node()
        .outwards()
        .take(2)
        .chain(at.node().child(Role::Target))
        .any(|it| matches!(it.kind, Kind::Display(_)) && it.is_target());
    let certainty = if at.error().is_some() || at.is_blamed() || is_unpacked {
        Sure
    } else if matches!(at.builtin(), Some("max" | "min" | "sum" | "any" | "all")) {
        Likely
    } else {
        Possible
    };
    let unpacked = if is_unpacked && dict.role() == &Role::Iterable {
        ", and it is each key that is unpacked"
    } else {
        ""
    };
    found!(
        certainty,
        fix = dict,
        "{} is a dict, and iterating over a dict ({}) gives only its keys, such as {}{unpacked}. \
         `.values()` gives the values, and `.items()` the pairs.",
        dict.code(),
        dict.line(),
        at.show(first)
    )
}
