//! An instance has an attribute only once some code has assigned it, most often an `__init__`.
//!
//! ```python
//! class Animal:
//!     def __init__(self): self.legs = 4
//! class Dog(Animal):
//!     def __init__(self): self.name = "Rex"
//! print(Dog().legs)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (object, name) = (
        at.object().filter(|_| {
            at.raised("AttributeError") && !at.node().is_target() || at.moment() == Moment::Failed
        })?,
        at.name()?,
    );
    require(at.raised("AttributeError"))?;
    let class = object.value().as_class().or(object.value().class()).filter(|it| !it.has(name))?;
    let method_of = |store: Syntax<'_>| {
        let method = store.outwards().find(|it| matches!(it.kind, Kind::Function(_)))?;
        let written = method.parent()?.parent()?;
        let owner = class
            .mro()
            .find(|it| at.run.definition_of(it).is_some_and(|it| it.node() == written))?;
        Some((method.id, owner))
    };
    let mut stores = at.run.named(name).filter(|it| {
        it.is_target() && it.child(Role::Object).is_some_and(|it| it.text() == "self")
    });
    let (store, (method, owner)) = stores.find_map(|it| Some((it, method_of(it)?)))?;
    let method = store.outline.node(method);
    let (title, line) = (format!("`{}.{}`", owner.name, method.name()?), at.run.line(store));
    if object.value().as_class().is_some() {
        return found!(
            Sure,
            "{} is the class itself, not an instance. `{name}` is an instance attribute, which \
             {title} ({line}) sets on each instance, so the class does not have it.",
            object.code()
        );
    }
    let life = object.life()?;
    require(
        life.stores(name).all(|it| it.id > at.id)
            && at.run.is_whole(life.born().id.saturating_sub(1), at.id),
    )?;
    let frames = life
        .sightings()
        .filter(|it| it.id < at.id && it.frame().instance() == Some(*it))
        .map(At::frame);
    let ran = frames.clone().find(|it| it.node() == method);
    if let Some(frame) = ran {
        return match at
            .frame()
            .outwards()
            .zip(at.frame().outwards().skip(1))
            .find(|it| it.1 == frame)
            .map(|it| it.0)
            .or(Some(frame).filter(|it| *it == at.frame()))
        {
            Some(inner) => found!(
                Sure,
                fix = at.run.place(store),
                "`{name}` is assigned on {line}, but {title} had not got that far yet: it is read \
                 before it is set{}.",
                if inner == frame {
                    String::new()
                } else {
                    format!(", since that method first calls {}", inner.title())
                }
            ),
            None => found!(
                Sure,
                fix = at.run.place(store),
                "`{name}` is assigned only on {line}, and {title} skipped that branch for this \
                 instance, so the attribute was never set."
            ),
        };
    }
    let own = frames.into_iter().rfind(|it| it.name() == "__init__");
    match own.filter(|_| method.name() == Some("__init__")) {
        Some(own) => found!(
            Sure,
            fix = at.run.place(own.node()),
            "`{name}` is set by {title} ({line}), which never ran for this instance. {} ({}) \
             overrides it, and Python does not call a parent's `__init__` unasked: that takes \
             `super().__init__(…)`.",
            own.title(),
            at.run.line(own.node())
        ),
        None => found!(
            Sure,
            fix = at.run.place(method),
            "`{name}` is set only by {title} ({line}), which was never called for this instance, \
             so the attribute does not exist yet."
        ),
    }
}
