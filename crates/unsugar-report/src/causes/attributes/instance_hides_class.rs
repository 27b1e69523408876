//! An attribute of the instance hides the method or attribute of its class that has the same name.
//!
//! ```python
//! class Parcel:
//!     def deliver(self): self.status = "delivered"
//!     def status(self): return "waiting"
//! parcel = Parcel()
//! parcel.deliver()
//! parcel.status()
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (object, name) = at.attribute()?;
    if object.is_class() {
        return assigned_below(at, object, name);
    }
    let store = at.binding().filter(|it| it.object().and_then(At::life) == object.life())?;
    let (owner, member) = object.value().class()?.lookup(name)?;
    let hides =
        format!("{} gave the instance its own attribute `{name}`, which shadows", store.cited());
    match member {
        Member::Function(method) if !at.value().has("__call__") || at.is_blamed() => found!(
            Sure,
            fix = store,
            "{hides} the method `{}.{name}`{}: an instance's own attribute is found before a \
             method of its class. So {at} is {}.",
            owner.name,
            optional(at.run.show.definition(method), |it| format!(" ({})", at.run.line_of(&it))),
            at.shown()
        ),
        Member::Descriptor(false) => found!(
            Likely,
            fix = store,
            "{hides} the descriptor `{}.{name}`. That has no `__set__`, which makes it a non-data \
             descriptor, so its `__get__` is no longer called.",
            owner.name
        ),
        Member::Value | Member::None => {
            let shared =
                at.run.definition_of(owner)?.life()?.stores(name).rfind(|it| it.id < at.id)?;
            // Elsewhere than in `__init__`, the class's value is mostly meant as a start.
            let is_count = matches!(store.node().statement().kind, Kind::Augmented(_))
                && store.frame().name() == "__init__";
            require(!shared.value().is_same(at.value()))?;
            require(shared.id > store.id || is_count || is_parents_start(store, owner))?;
            found!(
                Likely,
                fix = store,
                "{hides} the class attribute `{}.{name}`. That one is {} ({}), and this instance \
                 no longer sees it.",
                owner.name,
                shared.shown(),
                shared.line()
            )
        }
        _ => None,
    }
}

/// Whether the `__init__` of a parent of `owner` stores a starting value of its own.
fn is_parents_start(store: At, owner: &Class) -> bool {
    let (frame, origin) = (store.frame(), store.origin());
    frame.name() == "__init__"
        && frame.owner().is_some_and(|it| owner.extends(it) && it.number != owner.number)
        && (origin.frame() == frame || *origin.role() == Role::Default)
        && matches!(origin.kind(), Kind::Literal | Kind::Display(_))
}

/// A class's attribute is read, after it was assigned through an instance or a subclass.
fn assigned_below(at: At, class: At, name: &str) -> Option<Finding> {
    let (binding, own) = (at.binding()?, class.value().as_class()?);
    require(matches!(own.lookup(name)?.1, Member::Value | Member::None))?;
    let is_below =
        |it: &At| it.life() != class.life() && it.class().is_some_and(|it| it.extends(own));
    let places =
        at.run.named(name).filter(|it| it.is_target() && it.statement().kind != Kind::Delete);
    let (store, object) = places
        .filter_map(|it| at.run.last_between(it, binding.id, at))
        .filter(|it| it.moment() == Moment::Stored && !it.value().is_same(at.value()))
        .find_map(|it| Some((it, it.object().filter(is_below)?)))?;
    let is_new = object.life()?.stores(name).next()?.node() == store.node();
    let whose = object.value().as_class().map(|it| format!("the subclass `{}`", it.name));
    found!(
        Sure,
        fix = store,
        "{} did not change the class attribute {at}, which is still {}. An assignment goes to the \
         object before the dot, so it {} attribute on {}, which shadows the class's.",
        store.cited(),
        at.shown(),
        if is_new { "created a new" } else { "set the" },
        whose.as_deref().unwrap_or("the instance")
    )
}
