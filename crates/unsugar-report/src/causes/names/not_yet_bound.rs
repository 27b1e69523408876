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
    require(at.bindings_before().next().is_none() && at.run.is_whole(0, at.id))?;
    let mut places = super::targets_of(at).filter(|it| it.statement().kind != Kind::Delete);
    let place =
        places.clone().rfind(|it| it.statement().id < at.statement().id).or(places.next())?;
    let (statement, line) = (place.statement(), at.run.line(place));
    // A function that assigns to an outer variable may have been called, and not got that far.
    let function = place
        .outwards()
        .filter(|it| it.role == Role::Body)
        .filter_map(Syntax::parent)
        .find(|it| matches!(it.kind, Kind::Function(_)));
    let function = function.filter(|it| it.inner_scope() != Some(variable.owner));
    let call = function.and_then(|function| {
        at.run.frames().rfind(|it| it.node() == function && it.first().id < at.id)
    });
    let mut earlier =
        at.frame().outwards().chain(call).flat_map(|frame| frame.before(at).take(2000));
    if let Some((event, reason)) = earlier.find_map(|it| Some((it, passed_by(it, place)?))) {
        return found!(
            Sure,
            fix = event,
            "{at} was never assigned. Its assignment ({line}) did not run: {reason} ({}).",
            event.line()
        );
    }
    let rule = match statement.kind {
        Kind::Class(_) if statement.holds(node) => {
            " A class's name is bound only after its whole body has run."
        }
        _ if statement.holds(node) => " It has no earlier value to start from.",
        _ if call.is_some() => {
            " That is inside a function, which was called but had not got there."
        }
        _ if function.is_some() => " That is inside a function, which runs only when it is called.",
        _ if place.id > node.id || variable.owner != node.scope => {
            " Statements run from top to bottom, a `def` or `class` too, so it is used before it \
             is defined."
        }
        _ => "",
    };
    let within = when(at.frame().is_function() && variable.owner == node.scope, " in this call");
    found!(
        Sure,
        fix = at.run.place(place),
        "{at} is bound on {line}, which had not run yet{within}.{rule}"
    )
}

/// How an event kept the assignment at `place` from running.
fn passed_by(at: At, place: Syntax) -> Option<String> {
    if let Some(blocks) = at.skipped() {
        require(blocks.iter().any(|it| it.holds(place)))?;
        return Some(format!("that branch was skipped, as {at} was {}", at.shown().to_lowercase()));
    }
    if let Some(error) = at.error() {
        let attempt =
            at.node().around().find(|it| it.role == Role::Body && it.has_parent(Kind::Try));
        let is_skipped = at.statement() == place.statement()
            || attempt.is_some_and(|attempt| {
                attempt.holds(place)
                    || attempt.following().any(|it| it.role == Role::Else && it.holds(place))
            });
        return is_skipped.then(|| format!("{at} raised {} first", error.type_name()));
    }
    require(
        *at.role() == Role::Iterable
            && at.node().parent()?.holds(place)
            && at.rounds().next().is_none(),
    )?;
    Some(format!("the loop never ran, as {at} was empty"))
}
