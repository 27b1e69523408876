//! The line that is asked about never ran. The answer is what passed it by.
//!
//! ```python
//! stock = 0
//! if stock:
//!     print("in stock")  # why?
//! ```

use crate::causes::calls::mismatch::Mismatch;
use crate::causes::prelude::*;

/// `last` is the nearest event before the statement.
pub(in crate::causes) fn of_statement(statement: Syntax, last: At) -> Option<Finding> {
    function_never_ran(statement, last).or_else(|| {
        let reason = clause_not_entered(statement, last).unwrap_or_else(|| reason(statement, last));
        found!(Likely, "It never ran: {reason}.")
    })
}

fn function_never_ran(statement: Syntax, last: At) -> Option<Finding> {
    let run = last.run;
    let is_running = |function: Syntax| last.frame().outwards().any(|it| it.node() == function);
    let mut functions =
        statement.outwards().skip(1).filter(|it| matches!(it.kind, Kind::Function(_)));
    let function = functions.find(|it| !is_running(*it)).filter(|it| run.runs(*it).len() > 0)?;
    let is_refused = |it: At| {
        it.user()
            .and_then(Mismatch::of)
            .is_some_and(|it| run.written(it.function) == Some(function))
    };
    let how = match run.frames().any(|it| it.node() == function) {
        true => "was called, but nothing iterated or awaited the result, so its body never ran",
        false if run.named(function.name()?).flat_map(|it| run.runs(it)).any(is_refused) => {
            "never began: its call raised TypeError first"
        }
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

/// The outermost part around the statement that the run did not enter.
fn unreached<'t>(statement: Syntax<'t>, last: At) -> Syntax<'t> {
    let parts = statement.outwards().take_while(|it| !it.holds(last.node()));
    parts.last().unwrap_or(statement)
}

/// For a clause of a `try` or a loop, which no test chooses.
fn clause_not_entered(statement: Syntax, last: At) -> Option<String> {
    let clause = unreached(statement, last);
    let whole = clause.parent()?;
    let handler = whole.children_as(Role::Handler).find(|it| it.holds(last.node()));
    let has_ended = last.moment() == Moment::Ended && last.node() == whole;
    Some(match (whole.kind(), clause.role(), handler) {
        (Kind::Try, Role::Else, Some(_)) => {
            "its `try` block raised an exception, which skips the `else`".to_owned()
        }
        (Kind::Try, Role::Handler, Some(earlier)) => {
            format!(
                "the handler on {} came first, and caught the exception",
                last.run.line(earlier)
            )
        }
        (Kind::Try, Role::Handler, _) | (Kind::Handler, ..) if last.moment() != Moment::Caught => {
            "its `try` block raised nothing that this handler catches".to_owned()
        }
        (Kind::For | Kind::While, Role::Else, _) if has_ended => {
            format!("the loop on {} ended by `break`, which skips its `else`", last.line())
        }
        (Kind::While, Role::Body, _) if has_ended => {
            format!(
                "{} was false from the start, so the loop had no rounds",
                last.run.cited(whole.child(Role::Test)?)
            )
        }
        _ => return None,
    })
}

fn reason(statement: Syntax, last: At) -> String {
    // A `finally` block runs after what decided.
    let is_leaving = |it: At| matches!(it.moment(), Moment::Returned | Moment::Raised);
    let pending = super::finally_overrides::on_the_way_out(last)
        .filter(|it| !it.0.holds(statement) && is_leaving(it.1) && !is_leaving(last));
    let last = pending.map_or(last, |it| it.1);
    let is_closed = last.error().is_some_and(|it| it.is_a("GeneratorExit"));
    let last =
        last.operand(Role::Iterable).filter(|_| last.moment() == Moment::Ended).unwrap_or(last);
    let (what, line) = (last.cited(), last.line());
    let clause = unreached(statement, last);
    match (last.moment(), last.kind(), clause.role()) {
        (Moment::Tested, ..) => {
            format!("{what} was {}, so this branch was not taken", last.shown().to_lowercase())
        }
        (Moment::Raised | Moment::Failed, ..) if !is_closed => {
            format!("{what} raised {} first", last.value().type_name())
        }
        (Moment::Returned, ..) | (_, Kind::Break | Kind::Continue, _) => {
            format!("{what} left before it was reached")
        }
        (Moment::Yielded | Moment::Raised | Moment::Failed, ..) => format!(
            "the generator stopped at the `yield` on {line}, and was not asked for another item"
        ),
        (_, Kind::Case, _) => {
            format!("the `case` on {line} was tried first, and the first that matches wins")
        }
        _ if *last.role() == Role::Iterable && last.rounds().next().is_none() => {
            format!("the loop on {line} had no rounds: {} gave no items", last.with_value())
        }
        (.., Role::Case) if last.node().has_parent(Kind::Match) => {
            format!("{} did not match its pattern", last.with_value())
        }
        _ => format!("the run got no further here than {line}"),
    }
}
