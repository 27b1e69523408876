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

use crate::causes::comparison::difference::{goes_by_identity, looks_alike, searched};
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let is_hashed = |it: At| {
        matches!(
            it.value().container(),
            Some(Container::Dict | Container::Set | Container::FrozenSet)
        )
    };
    let mut passed = searched(at);
    passed.retain(|(item, element, [_, table])| {
        is_hashed(*table) && is_mutable(element) && item.type_name() == element.type_name()
    });
    passed.sort_by_key(|it| !it.0.is_same(it.1));
    passed.into_iter().find_map(|(_, element, [sought, table])| {
        changed(at, sought, table, element).or_else(|| unlike_hashes(at, sought, table, element))
    })
}

/// What `__hash__` has returned for it, the latest first.
fn hashes<'t>(object: Life<'t>, at: At) -> impl Iterator<Item = At<'t>> + Clone + use<'t> {
    object.methods_before(at).filter(|it| it.name() == "__hash__").filter_map(Frame::returned)
}

fn changed(at: At, sought: At, table: At, element: &Value) -> Option<Finding> {
    let (object, class) = (table.life_of(element)?, element.class()?);
    let since = table.element(element, None, at, 3).unwrap_or(table.life()?.born());
    let hash = at.run.method(class, "__hash__");
    let is_hashed = |change: &At| match hash {
        Some(hash) => {
            change.name().is_some() && hash.descendants().any(|it| it.name() == change.name())
        }
        None => class.is_dataclass() && !goes_by_identity(element),
    };
    let mut changes = object.changes_before(at).take_while(|it| it.id > since.id).take(50);
    // The very object is found wherever its hash leads, so that must have changed.
    let change = changes
        .clone()
        .find(is_hashed)
        .or(changes.next().filter(|_| sought.life() == Some(object)))?;
    let values = hashes(object, change).next().zip(hashes(object, at).next());
    // What is sought must be that object, or like it as it is or was.
    let own = at.entered("__hash__").and_then(Frame::returned);
    let has_its_hash = own.zip(values).is_some_and(|(own, (then, now))| {
        [then, now].iter().any(|it| it.value().is_same(own.value()))
    });
    require(
        has_its_hash || [element, since.value()].iter().any(|it| looks_alike(it, sought.value())),
    )?;
    let values = values.filter(|(then, now)| !then.value().is_same(now.value()));
    found!(
        Sure,
        fix = change,
        "{} changed the object after it was put into {table}, and so its hash{}. A set or dict \
         files an object under the hash that it had then, so the lookup no longer finds it.",
        change.cited(),
        optional(values, |(then, now)| format!(", from {} to {}", then.shown(), now.shown()))
    )
}

fn unlike_hashes(at: At, sought: At, table: At, element: &Value) -> Option<Finding> {
    require(element.class()?.method("__eq__").is_some() && element.fields().is_some())?;
    let (hash, other) = (at.entered("__hash__")?, hashes(table.life_of(element)?, at).next()?);
    let own = hash.returned().filter(|it| !it.value().is_same(other.value()))?;
    require(looks_alike(sought.value(), element))?;
    found!(
        Sure,
        fix = hash.place(),
        "The two objects look equal, but their hashes differ ({} and {}), so the search never \
         compared them. Objects that are equal must have the same `__hash__`.",
        own.shown(),
        other.shown()
    )
}
