//! A loop over a dict, and `list`, `sorted`, `max` or unpacking of one, gets its keys.
//!
//! ```python
//! ages = {"Marta": 34}
//! for name, age in ages:
//!     print(name, age)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let is_dict = |it: &At| {
        it.value().container() == Some(Container::Dict)
            && it.value().class().is_some_and(|it| it.method("__iter__").is_none())
    };
    let dict = at.operands().find(is_dict)?;
    let whole = dict.node().parent()?;
    let unpacks = whole.child(Role::Target).is_some_and(|it| matches!(it.kind, Kind::Display(_)));
    let is_loop = *dict.role() == Role::Iterable;
    let question = at.question();
    let is_misused = (at == question || at.is_blamed())
        && ["TypeError", "AttributeError"].iter().any(|it| question.raised(it));
    let is_candidate = matches!(at.builtin(), Some("max" | "min")) && at.argument(1).is_some();
    let is_argument = at.argument(0) == Some(dict) && !is_candidate && at.keyword("key").is_none();
    let key = dict.value().elements().next()?;
    let certainty = match at.builtin().filter(|_| is_argument) {
        _ if unpacks && is_loop && key.is_a("tuple") && question.error().is_none() => Possible,
        _ if unpacks && (is_loop || whole.kind == Kind::Assign) => Sure,
        _ if is_loop && is_misused => Sure,
        Some("sum" | "max" | "min" | "sorted") if is_misused => Sure,
        Some("sum" | "max" | "min" | "any" | "all") => Likely,
        Some("enumerate") => Possible,
        _ if whole.kind == Kind::Starred => Possible,
        Some("sorted" | "list" | "tuple") if at.is_prominent() => Background,
        _ if is_loop && at.is_prominent() && !looks_values_up(dict) => Background,
        _ => return None,
    };
    found!(
        certainty,
        fix = dict,
        "{dict} is a dict, and iterating over a dict ({}) gives only its keys, such as {}{}. \
         `.values()` gives the values, and `.items()` the pairs.",
        dict.line(),
        at.show(key),
        when(unpacks && is_loop, ", and it is each key that is unpacked")
    )
}

fn looks_values_up(dict: At) -> bool {
    dict.statement()
        .descendants()
        .any(|it| it.role == Role::Object && it.text() == dict.node().text())
}
