//! Without an `__eq__`, two instances are equal only if they are the same object.
//!
//! ```python
//! class Address:
//!     def __init__(self, city): self.city = city
//! print(Address("Leeds") == Address("Leeds"))
//! ```

use crate::causes::comparison::difference::{looks_alike, searched};
use crate::causes::comparison::rounds::in_any_round;
use crate::causes::first_difference;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    in_any_round(at, in_round)
}

fn in_round(at: At) -> Option<Finding> {
    let mut pairs = searched(at).into_iter().map(|(a, b, _)| {
        first_difference(a, b).and_then(|it| it.parts[0].zip(it.parts[1])).unwrap_or((a, b))
    });
    let (left, right) = pairs.find(|(a, b)| are_twins(a, b)).or_else(|| twin_keys(at.result()?))?;
    let class = left.class()?;
    let hash = when(class.method("__hash__").is_some(), "`__hash__` but ");
    found!(
        Sure,
        fix = at.run.definition_of(class),
        "`{}` defines {hash}no `__eq__`, so `==` falls back to identity: an instance equals only \
         itself. {} and {} are two separate objects, whatever they hold.",
        class.name,
        at.show(left),
        at.show(right)
    )
}

fn twin_keys(table: &Value) -> Option<(&Value, &Value)> {
    require(matches!(table.container()?, Container::Set | Container::Dict))?;
    table.elements().enumerate().find_map(|(index, later)| {
        let has_fields = later.fields().is_some_and(|it| !it.is_empty());
        Some((table.elements().take(index).find(|it| has_fields && are_twins(it, later))?, later))
    })
}

fn are_twins(a: &Value, b: &Value) -> bool {
    let owner = a.class().and_then(|it| it.first_of(&["__eq__"]));
    owner.is_some_and(|it| it.name == "object" || it.name == "BaseException")
        && a.type_name() == b.type_name()
        && !a.is_same(b)
        && (a.fields().is_some() || a.as_exception().is_some())
        && looks_alike(a, b)
}
