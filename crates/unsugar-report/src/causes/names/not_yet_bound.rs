//! A variable exists only once an assignment to it has run.
//!
//! ```python
//! def sign(n):
//!     if n > 0:
//!         word = "positive"
//!     return word
//! sign(0)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (node, variable) = (at.node(), at.node().variable().filter(|_| at.raised("NameError"))?);
    require(at.bindings().all(|it| it.id > at.id) && at.run.is_whole(0, at.id))?;
    let is_binding = |it: &Syntax| {
        std::ptr::eq(it.outline, node.outline) && it.variable() == Some(variable) && it.is_target()
    };
    let places = at.run.named(&variable.name).filter(is_binding);
    let place = places
        .clone()
        .rfind(|it| it.statement().id < node.statement().id)
        .or(places.clone().next())?;
    let (name, line) = (at.code(), at.run.line(place));
    let earlier = || at.frame().outwards().flat_map(|frame| frame.before(at).take(2000));
    let reason = earlier().find_map(|it| {
        let around = it.node().parent()?;
        match it.skipped() {
            Some(blocks) => blocks.iter().any(|it| it.holds(place)).then(|| {
                (
                    it,
                    format!(
                        "that branch was skipped, as {} was {}",
                        it.code(),
                        it.shown().to_lowercase()
                    ),
                )
            }),
            None if it.error().is_some() => {
                let attempt =
                    it.node().outwards().find(|it| it.kind == Kind::Block && it.holds(place))?;
                (attempt.parent()?.kind == Kind::Try)
                    .then(|| (it, format!("{} raised {} first", it.code(), it.value().type_name())))
            }
            None => (around.kind == Kind::For
                && *it.role() == Role::Iterable
                && around.holds(place)
                && it.rounds().next().is_none())
            .then(|| (it, format!("the loop never ran, as {} was empty", it.code()))),
        }
    });
    if let Some((event, reason)) = reason {
        return found!(
            Sure,
            fix = event,
            "{name} was never assigned. Its assignment ({line}) did not run: {reason} ({}).",
            event.line()
        );
    }
    let statement = place.statement();
    let when = match statement.kind {
        Kind::Class(_) if statement.holds(node) => {
            "A class's name is bound only after its whole body has run."
        }
        _ if statement.holds(node) => "It has no earlier value to start from.",
        _ if place.scope != variable.owner => "The function that assigns it has not been called.",
        _ if place.id > node.id || variable.owner != node.scope => {
            "Statements run from top to bottom, a `def` or `class` too, so it is used before it \
             is defined."
        }
        _ => "",
    };
    found!(
        Sure,
        fix = at.run.place(place),
        "{name} is bound on {line}, which had not run yet. {when}"
    )
}
