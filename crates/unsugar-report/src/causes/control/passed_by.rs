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
    function_never_ran(statement, last)
        .or_else(|| found!(Likely, "It never ran: {}.", reason(statement, last)))
}

fn function_never_ran(statement: Syntax, last: At) -> Option<Finding> {
    let run = last.run;
    let is_running = |function: Syntax| last.frame().outwards().any(|it| it.node() == function);
    let mut functions =
        statement.outwards().skip(1).filter(|it| matches!(it.kind, Kind::Function(_)));
    let function = functions.find(|it| !is_running(*it)).filter(|it| run.runs(*it).len() > 0)?;
    let how = match run.frames().any(|it| it.node() == function) {
        true => "was called, but nothing iterated or awaited the result, so its body never ran",
        false => "was never called",
    };
    found!(
        Likely,
        fix = run.place(function),
        "`{}` ({}) {how}.",
        function.name()?,
        run.line(function)
    )
}

fn reason(statement: Syntax, last: At) -> String {
    let last =
        last.operand(Role::Iterable).filter(|_| last.moment() == Moment::Ended).unwrap_or(last);
    let (what, line) = (last.cited(), last.line());
    let unreached =
        statement.outwards().take_while(|it| !it.holds(last.node()) || it.kind == Kind::Block);
    let clause = unreached.last().unwrap_or(statement);
    match (last.moment(), last.kind(), clause.role()) {
        (Moment::Tested, ..) => {
            format!("{what} was {}, so this branch was not taken", last.shown().to_lowercase())
        }
        (Moment::Raised | Moment::Failed, ..) => {
            format!("{what} raised {} first", last.value().type_name())
        }
        (Moment::Returned, ..) | (_, Kind::Break | Kind::Continue, _) => {
            format!("{what} left before it was reached")
        }
        (Moment::Yielded, ..) => format!(
            "the generator stopped at the `yield` on {line}, and was not asked for another item"
        ),
        (_, Kind::Case, _) => {
            format!("the `case` on {line} was tried first, and the first that matches wins")
        }
        _ if *last.role() == Role::Iterable && last.rounds().next().is_none() => {
            format!("the loop on {line} had no rounds: {} gave no items", last.with_value())
        }
        (.., Role::Handler) => {
            "its `try` block raised nothing that this handler catches".to_owned()
        }
        (.., Role::Case) if last.node().has_parent(Kind::Match) => {
            format!("{} did not match its pattern", last.with_value())
        }
        _ => format!("the run got no further here than {line}"),
    }
}
