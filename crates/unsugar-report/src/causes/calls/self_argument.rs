//! A function that is found on the class gets the instance as its first argument. No other does.
//!
//! ```python
//! class Outbox:
//!     def send(message): return message
//! Outbox().send("hello")
//! ```

use super::mismatch::Mismatch;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    match Mismatch::of(at) {
        Some(it) if it.is_bound => one_too_many(&it),
        Some(it) => not_bound(&it),
        None => shifted(at),
    }
}

fn one_too_many(it: &Mismatch) -> Option<Finding> {
    let (callee, title) = (it.callee, it.title());
    let first = it.call.argument(0).filter(|_| it.surplus() == 1);
    let instance = callee.object().and_then(|object| match object.builtin() {
        Some("super") => object.frame().instance()?.life(),
        _ => object.life(),
    });
    if instance.is_some() && first.and_then(At::life) == instance {
        return found!(
            Sure,
            "{callee} is a bound method, which passes the instance as `self` by itself. Passing \
             it again gives {title} one argument too many."
        );
    }
    require(it.surplus() == 1 && !it.has_self() && it.receiver() == "the instance")?;
    require(!has_other_name_for_self(it).unwrap_or(false))?;
    let stored = callee.attribute().and_then(|(object, name)| {
        let (owner, _) = object.class()?.lookup(name)?;
        callee.run.definition_of(owner)?.life()?.stores(name).rfind(|it| it.id < callee.id)
    });
    match stored.filter(|it| it.node().statement().kind == Kind::Assign) {
        Some(stored) => found!(
            Sure,
            fix = stored,
            "{} made the function a class attribute, and so a method: called on an instance, it \
             is bound, and gets that instance as an extra first argument (`self`). \
             `staticmethod` prevents that.",
            stored.cited()
        ),
        None => found!(
            Sure,
            fix = it.place(),
            "A method gets its instance as an implicit first argument, and {title} has no `self` \
             parameter{}. So it was given {}, one too many.",
            it.function.positional.first().map_or(" to take it".to_owned(), |first| format!(
                ": the instance filled `{first}`"
            )),
            counted(it.given, "argument")
        ),
    }
}

/// Whether the method uses its first parameter to reach the instance's attributes.
fn has_other_name_for_self(it: &Mismatch) -> Option<bool> {
    let method = it.call.run.written(it.function)?;
    let first = method.parameters().next()?.variable();
    let uses = method.descendants().filter(|it| it.role == Role::Object && it.variable() == first);
    let instance = it.callee.object().map(At::value);
    let is_own = |name| instance.is_some_and(|it| it.has(name) || it.field(name).is_some());
    let is_init = it.function.name == "__init__";
    let mut attributes = uses.filter_map(Syntax::parent);
    Some(
        attributes
            .any(|it| it.name().is_some_and(|name| is_own(name) || is_init && it.is_target())),
    )
}

fn not_bound(it: &Mismatch) -> Option<Finding> {
    let (title, missing) = (it.title(), *it.missing().first().filter(|_| it.has_self())?);
    let (object, name) = it.callee.attribute()?;
    let binding = it.callee.binding();
    let reason = match object.class()?.lookup(name) {
        Some((_, Member::StaticMethod(_))) => "is a `staticmethod`",
        _ if object.is_class() && it.function.positional[0] == "cls" => {
            return found!(
                Sure,
                fix = it.place(),
                "{title} has no `@classmethod`, so on the class it is a plain function, and the \
                 class is not passed as `cls`. So `{missing}` is missing."
            );
        }
        _ if object.is_class() || binding?.moment() != Moment::Stored => return None,
        _ if it.call.frame().name() == "__call__" && !object.value().has("__get__") => {
            "was replaced by an object that has no `__get__`"
        }
        _ => "is stored on the instance",
    };
    found!(
        Sure,
        fix = binding,
        "{title} {reason}, so it is not bound: the instance is passed as `self` only to a plain \
         function that is found on the class. So `{missing}` is missing."
    )
}

/// The call fits, as a default makes room for the instance.
fn shifted(at: At) -> Option<Finding> {
    let method = at.frame();
    require(method.instance() == Some(at) && !method.name().starts_with("__"))?;
    let is_instance = at.source().is_some_and(|it| *it.role() == Role::Object);
    require(is_instance && !at.is_class() && !matches!(at.name()?, "self" | "cls"))?;
    let mut uses = method.node().descendants().filter(|it| it.variable() == at.node().variable());
    require(uses.all(|it| it.role != Role::Object))?;
    found!(
        Likely,
        fix = method.place(),
        "A method gets its instance as an implicit first argument, and {} has no `self` \
         parameter. So the instance filled {at}{}.",
        method.cited(),
        when(method.made_by()?.argument(0).is_some(), ", and the arguments moved up by one")
    )
}
