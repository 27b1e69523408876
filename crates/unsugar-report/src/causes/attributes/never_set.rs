//! An instance has an attribute only once some code has assigned it, and until it is deleted.
//!
//! ```python
//! class Model:
//!     def fit(self): self.weights = [1]
//! print(Model().weights)
//! ```

use crate::causes::prelude::*;
use crate::run::OwnAttribute;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (object, name) = at.missing_attribute()?;
    if object.builtin() == Some("super") {
        at.frame().instance()?.life()?.stores(name).next()?;
        return found!(
            Sure,
            "`super()` searches only the parent classes, and `{name}` is stored on the instance, \
             whichever class's method set it. Read it from `self`."
        );
    }
    let class =
        object.class().filter(|it| matches!(it.lookup(name), None | Some((_, Member::Slot))))?;
    if let Some(last) = object.life()?.stores(name).rfind(|it| it.id < at.id) {
        return undone(last);
    }
    let mut places = at.run.own_attributes(class, name).filter(|it| {
        it.node.is_target() && matches!(it.node.statement().kind, Kind::Assign | Kind::Annotated)
    });
    match places.clone().find(|it| it.method.name() == Some("__init__")).or(places.next()) {
        Some(place) if object.is_class() => found!(
            Sure,
            fix = object.binding().filter(|it| it.node().statement().kind == Kind::Assign),
            "{object} is the class itself, not an instance. `{name}` is an instance attribute, \
             which {} sets on each instance, so the class does not have it.",
            at.run.cited(place.node.statement())
        ),
        Some(place) => not_reached(at, object.life()?, place),
        None => only_annotated(at, class, name).or_else(|| only_a_parameter(at, object, name)),
    }
}

fn undone(last: At) -> Option<Finding> {
    if last.node().statement().kind == Kind::Delete {
        return found!(Sure, fix = last, "{} deleted the attribute, so it is gone.", last.cited());
    }
    let hook = last.entered("__setattr__")?;
    let can_store =
        |it: At| matches!(it.name(), Some("__setattr__" | "__dict__" | "setattr" | "vars"));
    require(
        !(hook.first().id..last.id)
            .map(|id| last.run.at(id))
            .any(|it| it.result().is_some() && can_store(it)),
    )?;
    found!(
        Sure,
        fix = hook.place(),
        "{} went through {}, which takes over every assignment, and did not store the attribute. \
         `super().__setattr__` does that.",
        last.cited(),
        hook.cited()
    )
}

fn not_reached(at: At, instance: Life, place: OwnAttribute) -> Option<Finding> {
    let method = format!("`{}.{}`", place.owner.name, place.method.name()?);
    let is_running = |it: &Frame| {
        it.node() == place.method && it.instance().and_then(At::life) == Some(instance)
    };
    let is_past = |frame: Frame| {
        frame.before(at).next().is_some_and(|it| it.node().id >= place.node.statement().end)
    };
    let reason = match at.frame().outwards().take(50).find(is_running) {
        Some(frame) if is_past(frame) => "skipped that line for this instance".to_owned(),
        Some(frame) if frame == at.frame() => {
            "had not got that far: it is read before it is set".to_owned()
        }
        Some(_) => {
            format!("had not got that far when {} ran: it is read before it is set", at.frame())
        }
        None if instance.never_ran(place.method, at) => {
            "had never been called for this instance, so the attribute does not exist yet"
                .to_owned()
        }
        None => {
            let ran = instance.methods_before(at).find(|it| it.node() == place.method)?;
            require(at.run.is_whole(0, at.id))?;
            let how = match ran.before(at).next()? {
                last if last.moment() == Moment::Left && last.value().is_known() => {
                    format!("ended with {} before that", a(last.value().type_name()))
                }
                _ => "skipped that line".to_owned(),
            };
            format!("{how} for this instance, so the attribute was never set")
        }
    };
    let is_misnamed = matches!(place.method.name()?, "__int__" | "init")
        && !place.owner.members.contains_key("__init__");
    found!(
        Sure,
        fix = at.run.place(place.node),
        "`{}` is assigned on {}, but {method} {reason}.{}",
        at.name()?,
        at.run.line(place.node),
        when(is_misnamed, " The method that Python calls for a new instance is spelt `__init__`.")
    )
}

fn only_annotated<'t>(at: At<'t>, class: &'t Class, name: &str) -> Option<Finding> {
    let is_bare = |it: &Syntax| it.kind == Kind::Annotated && it.child(Role::Value).is_none();
    let statements = at.run.named(name).map(Syntax::statement).filter(is_bare);
    let statement = statements.into_iter().find(|it| at.run.owner_of(*it, class).is_some())?;
    found!(
        Sure,
        fix = at.run.place(statement),
        "{} is only an annotation. It assigns no value, and so creates no attribute on the class.",
        at.run.cited(statement)
    )
}

fn only_a_parameter(at: At, object: At, name: &str) -> Option<Finding> {
    let init = object.life()?.methods_before(at).find(|it| it.name() == "__init__")?;
    let parameter = init.parameters().find(|it| it.name() == Some(name))?;
    // One that is used may be kept under another name.
    require(parameter.user().is_none() && at.run.is_whole(parameter.id, at.id))?;
    found!(
        Likely,
        fix = init.place(),
        "{parameter} is a parameter of {}, and a parameter does not become an attribute by itself. \
         `{}.{name} = {name}` stores it.",
        init.cited(),
        init.instance()?.name()?
    )
}
