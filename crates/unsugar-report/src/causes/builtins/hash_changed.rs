//! A set or dict finds an object by the hash that it had when it was put in.
//!
//! ```python
//! class Badge:
//!     def __init__(self, level): self.level = level
//!     def __hash__(self): return self.level
//! mina = Badge(1)
//! inside = {mina}
//! mina.level += 1
//! print(mina in inside)
//! ```

use crate::causes::comparison::difference::searched;
use crate::causes::objects::sharing::the_change;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let hashing = at.entered("__hash__");
    let (item, element, [sought, container]) = searched(at).into_iter().find(|it| {
        it.2[1].value().container() != Some(Container::List)
            && it.1.type_name() == it.0.type_name()
            && is_mutable(it.1)
    })?;
    let (life, class) = (
        container.life_of(if searched(at).iter().any(|it| it.1.is_same(item)) {
            item
        } else {
            element
        })?,
        element.class()?,
    );
    let hashes: Vec<_> = life
        .sightings_before(at)
        .filter(|it| it.frame().name() == "__hash__" && it.frame().instance() == Some(*it))
        .filter_map(|it| it.frame().returned())
        .collect();
    let put =
        container.element(if sought.life() == Some(life) { item } else { element }, None, at, 3);
    let since = put.map_or(container.life()?.born().id, |it| it.id);
    let change = life
        .changes_before(at)
        .next()
        .filter(|it| it.id > since && class.lookup("__hash__").is_some_and(|it| !it.0.is_builtin));
    let Some(change) = change else {
        let (now, then) = (hashing?.returned()?, hashes.first()?);
        require(
            !now.value().is_same(then.value())
                && class.method("__eq__").is_some()
                && crate::causes::comparison::difference::looks_alike(item, element),
        )?;
        return found!(
            Sure,
            fix = at.run.place(hashing?.node()),
            "The two objects look equal, but their hashes differ ({} and {}), so the search never \
             compared them. Objects that are equal must have the same `__hash__`.",
            now.shown(),
            then.shown()
        );
    };
    let values = hashes
        .first()
        .zip(hashes.last())
        .filter(|(now, then)| !now.value().is_same(then.value()))
        .map(|(now, then)| format!(", from {} to {}", then.shown(), now.shown()));
    require(values.is_some() || sought.life() != Some(life) || hashes.is_empty())?;
    found!(
        Sure,
        fix = change,
        "{} changed the object after it was put into {}, and so its hash{}. A set or dict files \
         an object under the hash that it had then, so the lookup no longer finds it.",
        the_change(change),
        container.code(),
        values.unwrap_or_default()
    )
}
