//! The line that is asked about never ran. The answer is what passed it by.
//!
//! ```python
//! stock = 0
//! if stock:
//!     print("in stock")  # why?
//! ```

use crate::causes::prelude::*;

/// `last` is the nearest event before the statement.
pub(in crate::causes) fn of_statement(statement: Syntax, last: At) -> Option<Finding> {
    let (node, line) = (last.node(), last.line());
    let function = statement.outwards().skip(1).find(|it| {
        matches!(it.kind, Kind::Function(_))
            && !last.frame().outwards().any(|frame| frame.node() == *it)
    });
    let clause = statement
        .outwards()
        .take_while(|it| !it.holds(node) || it.kind == Kind::Block)
        .last()
        .unwrap_or(statement);
    let reason = match (function, last.moment(), last.kind()) {
        (Some(function), ..) if last.run.runs(function).next().is_some() => {
            let how = if last.run.frames().any(|it| it.node() == function) {
                "was called, but nothing iterated or awaited the result, so its body never ran"
            } else {
                "was never called"
            };
            return found!(
                Likely,
                fix = last.run.place(function),
                "`{}` ({}) {how}.",
                function.name()?,
                last.run.line(function)
            );
        }
        (_, Moment::Tested, _) => format!(
            "{} ({line}) was {}, so this branch was not taken",
            last.code(),
            last.shown().to_lowercase()
        ),
        (_, Moment::Raised | Moment::Failed, _) => {
            format!("{} ({line}) raised {} first", last.code(), last.value().type_name())
        }
        (_, Moment::Returned, _) | (.., Kind::Break | Kind::Continue) => {
            format!("{} ({line}) left before it was reached", last.code())
        }
        (_, Moment::Yielded, _) => format!(
            "the generator stopped at the `yield` on {line}, and was not asked for another item"
        ),
        (.., Kind::Case) => {
            format!("the `case` on {line} was tried first, and the first that matches wins")
        }
        _ if *last.role() == Role::Iterable => {
            format!("the loop on {line} had no rounds: {} gave no items", last.with_value())
        }
        _ if matches!(clause.role, Role::Handler) => {
            "its `try` block raised nothing that this handler catches".to_owned()
        }
        _ if matches!(clause.role, Role::Case) => {
            format!("{} did not match its pattern", last.with_value())
        }
        _ => format!("the run got no further here than {line}"),
    };
    found!(Likely, "It never ran: {reason}.")
}
