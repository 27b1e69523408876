//! Without an `__eq__`, two instances are equal only if they are the same object.
//!
//! ```python
//! class Address:
//!     def __init__(self, city): self.city = city
//! print(Address("Leeds") == Address("Leeds"))
//! ```

use crate::causes::comparison::difference::{looks_alike, searched};
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let mut pairs = searched(at).into_iter().map(|it| (it.0, it.1));
    let twins = || {
        let items = at
            .result()
            .filter(|it| matches!(it.container(), Some(Container::Set | Container::Dict)))?
            .elements()
            .collect::<Vec<_>>();
        items
            .iter()
            .enumerate()
            .find_map(|(index, a)| Some((*a, *items[..index].iter().find(|b| are_twins(a, b))?)))
    };
    let inside = |(a, b)| {
        crate::causes::first_difference(a, b)
            .and_then(|it| it.parts[0].zip(it.parts[1]))
            .unwrap_or((a, b))
    };
    let (left, right) = pairs.by_ref().map(inside).find(|(a, b)| are_twins(a, b)).or_else(twins)?;
    let class = left.class()?;
    let missing = if class.method("__hash__").is_some() {
        "defines `__hash__` but no `__eq__`"
    } else {
        "defines no `__eq__`"
    };
    let finding = found!(
        Sure,
        fix = at.run.definition_of(class),
        "`{}` {missing}, so `==` falls back to identity: an instance equals only itself. {} and \
         {} look alike, but are two separate objects.",
        class.name,
        at.show(left),
        at.show(right)
    );
    finding.map(Finding::with_tree)
}

fn are_twins(a: &Value, b: &Value) -> bool {
    let is_by_identity = a
        .class()
        .and_then(|it| it.lookup("__eq__"))
        .is_some_and(|it| it.0.name == "object" || it.0.name == "BaseException");
    is_by_identity
        && a.type_name() == b.type_name()
        && !a.is_same(b)
        && (a.fields().is_some() || a.as_exception().is_some())
        && looks_alike(a, b)
}
