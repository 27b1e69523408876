//! A handler catches only its own classes, and only what is raised in its `try` block.
//!
//! ```python
//! try:
//!     int(None)
//! except ValueError or TypeError:
//!     pass
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let error = at.error().filter(|_| at == at.question())?.class()?;
    if let Some(types) = at.operands().chain(at.frame().before(at).take(1)).find(|it| {
        it.node().parent().is_some_and(|it| it.kind == Kind::Handler)
            && at.raised("TypeError")
            && it.value().as_class().is_none()
            && !it.value().is_a("tuple")
    }) {
        return found!(
            Sure,
            fix = types,
            "`except` takes an exception class or a tuple of them, and {} is {}. That is checked \
             only when an exception arrives.",
            types.code(),
            types.a_type()
        );
    }
    let names_it = |handler: Syntax| {
        handler.child(Role::Value).is_some_and(|it| {
            it.descendants()
                .any(|it| it.name().is_some_and(|name| error.mro().any(|it| it.name == name)))
        })
    };
    at.passage().find_map(|passing| {
        passing.node().outwards().find_map(|block| {
            let (attempt, part) =
                block.parent().filter(|it| it.kind == Kind::Try).zip(Some(block))?;
            let mut handlers = attempt.children_as(Role::Handler);
            if part.role != Role::Body {
                let handler = handlers.find(|it| names_it(*it))?;
                let clause = if part.role == Role::Handler {
                    "another `except` block"
                } else if part.role == Role::Else {
                    "the `else` block"
                } else {
                    "the `finally` block"
                };
                return found!(
                    Sure,
                    fix = passing,
                    "The {} was raised in {clause} ({}). The handlers of a `try`, such as that on \
                     {}, guard only the `try` block itself.",
                    error.name,
                    passing.line(),
                    at.run.line(handler)
                );
            }
            let is_caught = at
                .passage()
                .any(|it| it.moment() == Moment::Caught && it.node().parent() == Some(attempt));
            require(!is_caught)?;
            let mut tried = handlers.filter_map(|it| {
                at.run
                    .runs(it.child(Role::Value)?)
                    .find(|it| it.id > passing.id && it.frame() == passing.frame())
            });
            let either = tried.clone().find(|it| matches!(it.kind(), Kind::Or | Kind::And));
            match (either, tried.next()?) {
                (Some(either), _) => found!(
                    Sure,
                    fix = either,
                    "{} ({}) is an ordinary expression, which evaluates to just `{}`, so only \
                     that is caught. Several classes go in a tuple.",
                    either.code(),
                    either.line(),
                    either.value().as_class()?.name
                ),
                (_, types) if types.value().as_class().is_some_and(|it| it.name == error.name) => {
                    found!(
                        Sure,
                        fix = types,
                        "The handler on {} names another class called `{}`, and not the one that \
                         was raised, which is from `{}`.",
                        types.line(),
                        error.name,
                        error.module
                    )
                }
                (_, types) => {
                    let order = error
                        .mro()
                        .skip(1)
                        .filter(|it| it.name != "object")
                        .map(|it| it.name.to_string())
                        .collect::<Vec<_>>()
                        .join(", ");
                    found!(
                        if passing == at
                            || at.frame().outwards().take(2).any(|it| it == passing.frame())
                        {
                            Likely
                        } else {
                            Possible
                        },
                        fix = types,
                        "The handler on {} catches only {}, and `{}` is not a subclass of that: \
                         it derives from {order}.",
                        types.line(),
                        types.code(),
                        error.name
                    )
                }
            }
        })
    })
}
