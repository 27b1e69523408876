//! Assigning to a misspelt attribute raises nothing. It creates a new one.
//!
//! ```python
//! class Booking:
//!     def __init__(self): self.cancelled = False
//!     def cancel(self): self.canceled = True
//! stay = Booking()
//! stay.cancel()
//! print(stay.cancelled)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (object, name) = at.attribute().or(at.missing_attribute())?;
    let binding = at.binding();
    require(at.callbacks().len() == 0 && (binding.is_some() || at.error().is_some()))?;
    let is_read = |other: &str| {
        let is_quoted =
            |it: Syntax| it.kind == Kind::Literal && it.text().trim_matches(['"', '\'']) == other;
        at.run.named(other).any(|it| !it.is_target() && it.variable().is_none())
            || at.node().outline.all().any(is_quoted)
    };
    let is_slip = |store: &At| {
        // What one run of a method sets side by side is meant to differ.
        let is_beside =
            binding.is_some_and(|it| it.frame() == store.frame() && it.frame().is_function());
        let other = store.name().filter(|_| store.moment() == Moment::Stored && !is_beside);
        other.is_some_and(|it| nearest(name, [it]).is_some() && !it.contains("__") && !is_read(it))
    };
    let changes = object.life()?.changes_before(at).take(50);
    let mut stores = changes.take_while(|it| binding.is_none_or(|old| it.id > old.id));
    if let Some(store) = stores.clone().find(|it| is_named_by_variable(*it, name)) {
        return found!(
            Sure,
            fix = store,
            "{} sets an attribute that is literally named `{}`, and not the one whose name that \
             variable holds. So `{name}` {}. `setattr` takes a name from a variable.",
            store.cited(),
            store.name()?,
            super::state(at)
        );
    }
    let is_new = |store: &At| {
        let first = store.name().filter(|it| !object.value().has(it));
        first.and_then(|it| object.life()?.stores(it).next()) == Some(*store)
    };
    let slip = stores.find(|it| is_slip(it) && is_new(it))?;
    found!(
        Sure,
        fix = slip,
        "{} created a new attribute, `{}`, which is never read. It looks like a misspelling of \
         `{name}`, which {}.",
        slip.cited(),
        slip.name()?,
        super::state(at)
    )
}

/// Whether it is `self.key = …`, beside a variable `key` that holds the name which was meant.
fn is_named_by_variable(store: At, meant: &str) -> bool {
    let mut bindings =
        store.frame().before(store).take(20).filter(|it| it.moment() == Moment::Bound);
    store.name() != Some(meant)
        && bindings
            .find(|it| it.name() == store.name())
            .is_some_and(|it| it.value().as_text() == Some(meant))
}
