//! A function that ends without `return` gives None.
//!
//! ```python
//! def double(n):
//!     n * 2
//! print(double(4))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let key = at.keyword("key").filter(|_| at.raised("TypeError")).and(at.callbacks().next_back());
    let end = at.source().filter(|_| at.value().is_none()).or(key)?;
    let (frame, is_bare) =
        (end.frame(), end.moment() == Moment::Returned && end.operands().len() == 0);
    require(frame.end() == Some(end) && end.moment() == Moment::Left || is_bare)?;
    let function = frame.cited();
    if let Kind::Augmented(operator) = at.kind() {
        return found!(
            Sure,
            fix = end,
            "{function} ended without a `return` of a value, so it returned None, and `{}=` on {} \
             assigns what it returns back to the name.{}",
            operator.symbol(),
            at.line(),
            when(frame.name() == operator.methods()[2], " It should end with `return self`.")
        );
    }
    let last = frame.before(end).find(|it| it.moment() != Moment::Ended);
    let has_lost_result = last.is_some_and(|it| it.is_dropped() && !it.value().is_none());
    require(key.is_some() || !at.is_discarded() || at == at.question() && has_lost_result)?;
    let certainty = match (is_expected(at), at.is_prominent()) {
        (true, _) => Background,
        (_, true) => Sure,
        _ => Likely,
    };
    let value = match at.moment() {
        Moment::Decorated => {
            format!("So the decorator on {} replaced what it decorates with None", at.line())
        }
        _ if key.is_some() => format!("That was the key that {} compared", at.cited()),
        _ => format!("That is the value of {}", at.cited()),
    };
    if is_bare {
        return found!(
            certainty,
            fix = end,
            "{frame} left by the bare `return` on {}, which returns None. {value}.",
            end.line()
        );
    }
    let (fix, detail) =
        last.and_then(|it| Some((it, last_act(it)?))).unwrap_or((end, String::new()));
    found!(
        certainty,
        fix = fix,
        "{function} reached its end without a `return`, and so returned None.{detail} {value}."
    )
}

/// What the function did in place of returning.
fn last_act(last: At) -> Option<String> {
    let function = last.frame().node();
    let recurses = last.called().is_some_and(|it| it.node() == function);
    let has_return = || {
        function.descendants().any(|it| it.kind == Kind::Return && it.scope == last.node().scope)
    };
    let began_one = || last.frame().before(last).any(|it| it.statement().kind == Kind::Return);
    Some(match last.is_dropped() {
        true if last.builtin() == Some("print") => {
            format!(" It printed on {}, which is not returning.", last.line())
        }
        true if recurses || !last.value().is_none() => {
            format!(" The result of {} was discarded, and not returned.", last.cited())
        }
        false if has_return() && !began_one() => {
            format!(" No branch with a `return` was taken: {} was {}.", last.cited(), last.truth()?)
        }
        _ => return None,
    })
}

/// Whether the caller goes on to test for None, from a function that does return other values.
fn is_expected(call: At) -> bool {
    let is_test = |it: &At| {
        matches!(it.relation(), Some(Relation::Is | Relation::IsNot))
            && it.statement().kind != Kind::Assert
    };
    let mut tests = call.frame().after(call).take(20).filter(is_test);
    let can_return =
        call.called().is_some_and(|it| it.node().descendants().any(|it| it.kind == Kind::Return));
    let recurses =
        call.source().and_then(|end| end.frame().before(end).next()).is_some_and(At::is_dropped);
    can_return
        && !recurses
        && tests.any(|it| it.operands().any(|it| it.trail().any(|it| it == call)))
}
