//! A handler catches every exception of its class, those that nobody thought of too.
//!
//! ```python
//! try:
//!     name = membr["name"]
//! except Exception:
//!     name = "unknown"
//! print(name)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.moment() == Moment::Caught)?;
    let (handler, error, raised) = (at.node(), at.value().class()?, at.origin());
    let types = handler.child(Role::Value).and_then(|it| at.earlier(it).next()).map(At::value);
    let matched = types.and_then(|it| {
        it.items().iter().chain([it]).filter_map(Value::as_class).find(|it| error.extends(it))
    });
    let what = format!(
        "{} from {} ({})",
        literal(&crate::words::shortened(&at.run.show.error(at.value()).to_string(), 90)),
        raised.code(),
        raised.line()
    );
    let clause = format!("{} ({})", code(handler.text().trim_end_matches(':')), at.line());
    let is_exact = |it: &Syntax| {
        it.id > handler.id
            && it.child(Role::Value).is_some_and(|it| {
                it.descendants().any(|it| {
                    it.name().is_some_and(|name| {
                        error
                            .mro()
                            .take_while(|it| Some(it.number) != matched.map(|it| it.number))
                            .any(|it| it.name == name)
                    })
                })
            })
    };
    if let Some(later) = handler.parent()?.children_as(Role::Handler).find(is_exact) {
        return found!(
            Sure,
            "Handlers are tried in order, and the first that matches wins. `{}` is a subclass of \
             `{}`, so {clause} caught it, and the one on {} is never reached.",
            error.name,
            matched.map_or("BaseException", |it| &it.name),
            at.run.line(later)
        );
    }
    require(at.frame().after(at).take_while(|it| handler.holds(it.node())).all(|it| {
        !it.error().is_some_and(|it| it.is_same(at.value())) && *it.kind() != Kind::Raise
    }))?;
    let is_broad = matched.is_none_or(|it| matches!(&*it.name, "Exception" | "BaseException"));
    let is_bug = ["NameError", "AttributeError", "TypeError", "AssertionError", "RecursionError"]
        .iter()
        .any(|it| error.extends_builtin(it));
    let attempt = handler.parent()?.child(Role::Body)?;
    let failed =
        at.source().map_or(attempt, At::node).outwards().find(|it| it.parent() == Some(attempt));
    let is_in_loop = at.source().is_some_and(|it| {
        it.node()
            .outwards()
            .take_while(|it| *it != attempt)
            .any(|it| matches!(it.kind, Kind::For | Kind::While))
    });
    let rest = if is_in_loop {
        " That also ended the loop inside the `try`."
    } else if failed.is_some_and(|it| it.end < attempt.end) {
        " The rest of the `try` block was skipped."
    } else {
        ""
    };
    match () {
        () if !error.extends_builtin("Exception") => found!(
            if is_broad { Sure } else { Possible },
            "{clause} catches every exception, and exiting raises one too: it swallowed the \
             {what}, so the program went on. `except Exception` lets that through."
        ),
        () if is_broad => found!(
            if is_bug { Sure } else { Likely },
            "{clause} catches nearly anything, so it swallowed the {what}.{rest}"
        ),
        () => found!(
            if is_in_loop || raised.frame() != at.frame() && *raised.kind() != Kind::Raise {
                Likely
            } else {
                Possible
            },
            "{clause} caught the {what}.{rest}"
        ),
    }
}

pub(super) fn nearby(at: At, _: At) -> Option<Finding> {
    at_event(at).filter(|it| it.certainty <= Likely)
}
