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
    let (object, name) = (at.object().filter(|_| at.result().is_some())?, at.name()?);
    if let Some(class) = object.value().as_class() {
        return hidden_elsewhere(at, class, name);
    }
    let store = at.binding().filter(|it| {
        it.moment() == Moment::Stored && it.object().and_then(At::life) == object.life()
    })?;
    let (owner, member) = object.value().class()?.lookup(name)?;
    let what = format!("{} ({})", code(store.node().statement().text()), store.line());
    match member {
        Member::Function(method) if at.value().definition().is_none() || at.is_blamed() => found!(
            Sure,
            fix = store,
            "{what} gave the instance an attribute `{name}`, which shadows the method \
             `{}.{name}`{}: an instance's own attribute is found before a method of its class. So \
             {} is {}.",
            owner.name,
            at.run
                .show
                .definition(method)
                .map(|it| format!(" ({})", at.run.line_of(&it)))
                .unwrap_or_default(),
            at.code(),
            at.shown()
        ),
        Member::Value | Member::None => {
            let of_class =
                at.run.definition_of(owner)?.life()?.stores(name).rfind(|it| it.id < at.id)?;
            require(
                !of_class.value().is_same(at.value())
                    && (of_class.id > store.id
                        || matches!(store.node().statement().kind, Kind::Augmented(_))),
            )?;
            found!(
                Likely,
                fix = store,
                "{what} gave the instance its own attribute `{name}`, which shadows the class \
                 attribute `{}.{name}`. That one is {} ({}), and this instance no longer sees it.",
                owner.name,
                of_class.shown(),
                of_class.line()
            )
        }
        _ => None,
    }
}

/// A class's attribute is read, after it was assigned through an instance or a subclass.
fn hidden_elsewhere(at: At, class: &Class, name: &str) -> Option<Finding> {
    let binding = at.binding()?;
    let stores = at
        .run
        .named(name)
        .filter(|it| it.is_target() && it.variable().is_none())
        .filter_map(|it| at.run.last_between(it, binding.id, at));
    let is_below = |it: &Value| {
        it.as_class().or(it.class()).is_some_and(|own| own.extends(class))
            && !it.is_same(at.object().unwrap_or(at).value())
    };
    let store = stores.into_iter().find(|it| {
        it.moment() == Moment::Stored && it.object().is_some_and(|it| is_below(it.value()))
    })?;
    let whose = store
        .object()?
        .value()
        .as_class()
        .map_or("the instance".to_owned(), |it| format!("the subclass `{}`", it.name));
    found!(
        Sure,
        fix = store,
        "{} ({}) did not change the class attribute {}, which is still {}. An assignment goes to \
         the object before the dot, so it created a new attribute on {whose}, which shadows the \
         class's.",
        code(store.node().statement().text()),
        store.line(),
        at.code(),
        at.shown()
    )
}
