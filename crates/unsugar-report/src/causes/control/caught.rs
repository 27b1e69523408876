//! A handler catches every exception of its class, those that nobody thought of too.
//!
//! ```python
//! try:
//!     name = membr["name"]
//! except Exception:
//!     name = "unknown"
//! print(name)
//! ```

use super::skipped_rest;
use crate::causes::prelude::*;
use crate::words::shortened;

/// The exceptions that mostly mean a mistake in the program.
const BUGS: [&str; 5] =
    ["NameError", "AttributeError", "TypeError", "AssertionError", "RecursionError"];

pub(super) fn at_event(at: At) -> Option<Finding> {
    first_of(at, &[handled, in_place_of_return])
}

/// A function reached its end, as an exception kept the `return` in its `try` from running.
fn in_place_of_return(at: At) -> Option<Finding> {
    let frame = at.frame();
    require(frame.end() == Some(at) && frame.is_function() && frame.returned().is_none())?;
    let caught = frame.before(at).take(20).find(|it| it.moment() == Moment::Caught)?;
    let attempt = caught.node().parent()?.child(Role::Body)?;
    require(attempt.descendants().any(|it| it.kind == Kind::Return))?;
    let finding = handled(caught)?;
    found!(finding.certainty.min(Likely), fix = caught, "{}", finding.text)
        .map(Finding::standing_alone)
}

fn handled(at: At) -> Option<Finding> {
    require(at.moment() == Moment::Caught)?;
    let error = at.value().class()?;
    let matched = match at.node().child(Role::Value) {
        Some(types) => {
            let types = at.earlier(types).next()?.value();
            let mut classes = types.items().iter().chain([types]).filter_map(Value::as_class);
            classes.find(|it| error.extends(it))?
        }
        None => error.mro().find(|it| it.name == "BaseException")?,
    };
    before_a_closer_handler(at, error, matched).or_else(|| swallowed(at, error, matched))
}

pub(super) fn nearby(at: At, _: At) -> Option<Finding> {
    handled(at).filter(|it| it.certainty <= Likely)
}

fn before_a_closer_handler(at: At, error: &Class, matched: &Class) -> Option<Finding> {
    let mut closer = error.mro().take_while(|it| it.number != matched.number);
    let later = closer.find_map(|class| super::handler_for(class, at.node().following()))?;
    found!(
        Sure,
        "Handlers are tried in order, and the first that matches wins. `{}` is a subclass of `{}`, \
         so {} caught it, and the one on {} was never reached.",
        error.name,
        matched.name,
        at.cited(),
        at.run.line(later)
    )
}

fn swallowed(at: At, error: &Class, matched: &Class) -> Option<Finding> {
    let (handler, raised, arrival) = (at.node(), at.origin(), at.source()?.node());
    let handling = at.frame().after(at).take(500).take_while(|it| handler.holds(it.node()));
    require(handling.clone().all(|it| *it.kind() != Kind::Raise))?;
    require(handling.last().is_none_or(|it| it.error().is_none()))?;
    let attempt = handler.parent()?.child(Role::Body)?;
    let ended_loop = arrival.loops().any(|it| attempt.holds(it));
    let rest = if ended_loop { " That also ended the loop inside the `try`." } else { "" };
    let rest = if !ended_loop && skipped_rest(arrival, attempt) {
        " The rest of the `try` block was skipped."
    } else {
        rest
    };
    let message = literal(&shortened(&at.run.show.error(at.value()).to_string(), 90));
    let (clause, what) = (at.cited(), format!("{message} from {}", raised.cited()));
    match (&*matched.name, error.extends_builtin("Exception")) {
        ("BaseException", false) => found!(
            Sure,
            "{clause} catches every exception, even those that stop a program: it swallowed the \
             {what}, so the program went on. `except Exception` lets that through."
        ),
        ("BaseException" | "Exception", _) => found!(
            if BUGS.iter().any(|it| error.extends_builtin(it)) { Sure } else { Likely },
            "{clause} catches nearly anything, so it swallowed the {what}.{rest}"
        ),
        _ if matched.number != error.number => found!(
            Possible,
            "{clause} catches the subclasses of `{}` too, so it caught the {what}.{rest}",
            matched.name
        ),
        (_, is_error) => {
            let certainty = match (is_error, raised.kind()) {
                _ if ended_loop => Likely,
                (false, _) | (_, Kind::Raise) => return None,
                _ if raised.frame() != at.frame() => Likely,
                _ if !rest.is_empty() => Possible,
                _ => Background,
            };
            found!(certainty, "{clause} caught the {what}.{rest}")
        }
    }
}
