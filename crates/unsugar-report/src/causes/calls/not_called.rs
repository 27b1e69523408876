//! Without parentheses, a function or a method is a value like any other. It does not run.
//!
//! ```python
//! class Coupon:
//!     def is_expired(self): return False
//! print("refused" if Coupon().is_expired else "accepted")
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let is_function = |it: &At| {
        it.result()
            .is_some_and(|it| it.definition().is_some() || matches!(it.shape(), Shape::Builtin(..)))
            && *it.role() != Role::Callee
    };
    let function =
        at.operands().find(is_function).or(at.method().map(|it| it.0).filter(is_function))?;
    let written =
        function.trail().filter(|it| it.result().is_some() && it.name().is_some()).last()?;
    let is_optional = function
        .trail()
        .any(|it| matches!(it.role(), Role::Parameter(_)) || it.moment() == Moment::Stored)
        && !matches!(written.kind(), Kind::Attribute(_));
    let effect = match at.kind() {
        _ if at.truth().is_some() || matches!(at.kind(), Kind::Not | Kind::And | Kind::Or) => {
            Some(" It is the function object that was tested, and that is always true.")
                .filter(|_| !is_optional)?
        }
        Kind::Compare(_) if at.operands().all(|it| is_function(&it) || it.value().is_none()) => {
            return None;
        }
        Kind::Compare(_) => " It is the function object that was compared.",
        Kind::FormattedString => " It is the function object that was formatted.",
        Kind::Call if matches!(at.builtin(), Some("print" | "str")) => {
            " It is the function object that was printed."
        }
        Kind::Subscript if at.error().is_some() => {
            " A call takes parentheses, not square brackets."
        }
        _ if at.error().is_some()
            && at.source().is_none()
            && (*at.kind() != Kind::Call
                || at.builtin().is_some_and(|it| !matches!(it, "map" | "filter"))
                    && !matches!(function.role(), Role::Keyword(_))) =>
        {
            ""
        }
        _ => return None,
    };
    let kind = if matches!(written.kind(), Kind::Attribute(_))
        && written.object()?.value().as_module().is_none()
    {
        "method"
    } else {
        "function"
    };
    found!(
        Sure,
        fix = written,
        "{} ({}) has no parentheses, so the {kind} was not called: this is the {kind} itself, not \
         its result.{effect}",
        written.code(),
        written.line()
    )
}

pub(super) fn nearby(at: At, _: At) -> Option<Finding> {
    require(
        at.is_dropped()
            && at.name().is_some()
            && (at.value().definition().is_some()
                || matches!(at.value().shape(), Shape::Builtin(..))),
    )?;
    found!(
        Sure,
        "{} ({}) has no parentheses, so it only names the function, which was never called. The \
         statement does nothing.",
        at.code(),
        at.line()
    )
}
