//! A handler catches only its own classes, and only what is raised in its `try` block.
//!
//! ```python
//! try:
//!     int(None)
//! except ValueError or TypeError:
//!     pass
//! ```

use super::handler_for;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let error = at.error().filter(|_| at == at.question())?.class()?;
    let mut parts = at.passage().take(100).flat_map(|passing| {
        passing.node().around().filter(|it| it.has_parent(Kind::Try)).map(move |it| (passing, it))
    });
    no_class(at).or_else(|| {
        parts.find_map(|(passing, part)| {
            let is_caught =
                |it: At| it.moment() == Moment::Caught && it.node().parent() == part.parent();
            require(!at.passage().any(is_caught))?;
            match part.role {
                Role::Body => other_class(error, passing, part),
                _ => outside_try_block(error, passing, part),
            }
        })
    })
}

fn no_class(at: At) -> Option<Finding> {
    require(at.raised("TypeError") && at.message().starts_with("catching"))?;
    let types = at.frame().before(at).next().filter(|it| it.node().has_parent(Kind::Handler))?;
    found!(
        Sure,
        fix = types,
        "`except` takes an exception class or a tuple of them, and {} is neither. That is checked \
         only when an exception arrives.",
        types.with_value()
    )
}

fn outside_try_block(error: &Class, passing: At, part: Syntax) -> Option<Finding> {
    let handlers = part.parent()?.children_as(Role::Handler);
    let handler = error.mro().find_map(|class| handler_for(class, handlers.clone()))?;
    require(handler != part || *passing.kind() != Kind::Raise)?;
    let clause = match part.role {
        Role::Handler => "an `except`",
        Role::Else => "the `else`",
        _ => "the `finally`",
    };
    found!(
        Sure,
        fix = passing,
        "The {} was raised in {clause} block ({}). The handlers of a `try`, such as that on {}, \
         guard only the `try` block itself.",
        error.name,
        passing.line(),
        passing.run.line(handler)
    )
}

fn other_class(error: &Class, passing: At, body: Syntax) -> Option<Finding> {
    let is_handler =
        |it: &At| it.statement().kind == Kind::Handler && it.statement().parent() == body.parent();
    let tried = passing.frame().after(passing).take_while(is_handler);
    let mut tried = tried.filter(|it| it.node().has_parent(Kind::Handler));
    if let Some(either) = tried.clone().find(|it| matches!(it.kind(), Kind::Or | Kind::And)) {
        return found!(
            Sure,
            fix = either,
            "{} is an ordinary expression, which evaluates to just `{}`, so only that is caught. \
             Several classes go in a tuple.",
            either.cited(),
            either.value().as_class()?.name
        );
    }
    let (types, name) = (tried.next()?, &error.name);
    let line = types.line();
    if types.value().as_class().is_some_and(|it| it.name == *name) {
        return found!(
            Sure,
            fix = types,
            "The handler on {line} names another class called `{name}`, and not the one that was \
             raised, which is from `{}`.",
            error.module
        );
    }
    let bases = error.mro().skip(1).filter(|it| it.name != "object").map(|it| literal(&it.name));
    let group = when(
        error.extends_builtin("BaseExceptionGroup"),
        " It takes `except*` to catch what is inside a group.",
    );
    let is_near = passing.question().frame().outwards().take(2).any(|it| it == passing.frame());
    found!(
        if is_near { Likely } else { Possible },
        fix = types,
        "The handler on {line} catches only {types}, and `{name}` is not a subclass of that: it \
         derives from {}.{group}",
        listed(bases)
    )
}
