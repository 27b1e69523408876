//! A function that ends without `return` gives None.
//!
//! ```python
//! def double(n):
//!     n * 2
//! print(double(4))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let end = at.source().filter(|_| {
        at.value().is_none() && (at.user().is_some() || at.is_prominent()) && !at.is_dropped()
    })?;
    let frame = end.frame();
    let is_bare = end.moment() == Moment::Returned && end.operands().len() == 0;
    require(end.moment() == Moment::Left || is_bare)?;
    let (name, line) = (frame.title(), at.run.line(frame.node()));
    if let Kind::Augmented(operator) = at.kind() {
        return found!(
            Sure,
            fix = end,
            "{name} ({line}) has no `return`, so it returns None, and `{}=` on {} assigns what it \
             returns back to the name. It should end with `return self`.",
            operator.symbol(),
            at.line()
        );
    }
    let certainty = if at.is_prominent() { Sure } else { Likely };
    if is_bare {
        return found!(
            certainty,
            fix = end,
            "{name} left by the bare `return` on {}, which returns None. That is the value of {}.",
            end.line(),
            at.code()
        );
    }
    let last = frame.before(end).find(|it| it.moment() != Moment::Ended);
    let has_return = frame
        .node()
        .descendants()
        .any(|it| it.kind == Kind::Return && Some(it.scope) == frame.node().inner_scope());
    let (fix, detail) = match last {
        Some(last) if last.is_dropped() && last.builtin() == Some("print") => {
            (last, format!(" It printed on {}, which is not returning.", last.line()))
        }
        Some(last)
            if last.is_dropped()
                && (!last.value().is_none()
                    || last.called().is_some_and(|it| it.node() == frame.node())) =>
        {
            (
                last,
                format!(
                    " {} ({}) gave a result, but that was discarded and not returned.",
                    last.code(),
                    last.line()
                ),
            )
        }
        Some(last) if has_return && last.truth().is_some() => (
            last,
            format!(
                " No branch with a `return` was taken: {} was {} on {}.",
                last.code(),
                last.shown().to_lowercase(),
                last.line()
            ),
        ),
        _ => (end, String::new()),
    };
    let value = if at.moment() == Moment::Decorated {
        format!("So the decorator on {} replaced what it decorates with None.", at.line())
    } else {
        format!("That is the value of {} ({}).", at.code(), at.line())
    };
    found!(
        certainty,
        fix = fix,
        "{name} ({line}) reached its end without a `return`, and so returned None.{detail} {value}"
    )
}
