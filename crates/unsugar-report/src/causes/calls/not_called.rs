//! Without parentheses, a function or a method is a value like any other. It does not run.
//!
//! ```python
//! class Coupon:
//!     def is_expired(self): return False
//! print("refused" if Coupon().is_expired else "accepted")
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let mut operands = at.operands().chain(at.method().map(|it| it.0));
    let key = returned_key(at);
    let function = key.or(operands.find(|it| is_function(*it) && *it.role() != Role::Callee))?;
    let written = function.trail().filter(|it| it.is_read() || it.attribute().is_some()).last()?;
    let effect = match key {
        Some(_) => " It is the function object that became the key.",
        None => effect(at, function)?,
    };
    let is_method = written.object().is_some_and(|it| it.value().as_module().is_none());
    let kind = if is_method { "method" } else { "function" };
    // A function that is defined inside another is mostly made to be handed out.
    let is_inner =
        written.binding().is_some_and(|it| it.frame().is_function() && it.frame() != at.frame());
    found!(
        if is_inner { Likely } else { Sure },
        fix = written,
        "{} has no parentheses, so the {kind} was not called there: this is the {kind} itself, not its \
         result.{effect}",
        written.cited()
    )
}

pub(super) fn nearby(at: At, _: At) -> Option<Finding> {
    require(at.is_dropped() && at.name().is_some() && is_function(at))?;
    found!(
        Sure,
        "{} has no parentheses, so it only names the function, which is not called there. The \
         statement does nothing.",
        at.cited()
    )
}

/// What the `key` of a sort returned, if that is a function, and so could not be compared.
fn returned_key(at: At) -> Option<At> {
    at.keyword("key").and(at.builtin_name()).filter(|_| at.raised("TypeError"))?;
    at.callbacks().next_back()?.trail().find(|it| is_function(*it))
}

fn is_function(at: At) -> bool {
    at.result()
        .is_some_and(|it| it.definition().is_some() || matches!(it.shape(), Shape::Builtin(..)))
}

/// What became of the function, if that is of no use with one.
fn effect(at: At, function: At) -> Option<&'static str> {
    let is_tested = at.truth().is_some()
        || *at.kind() == Kind::Not
        || matches!(at.kind(), Kind::And | Kind::Or)
            && at.node().children().last() != Some(function.node());
    let takes_no_function = at.builtin().is_some_and(|it| !matches!(it, "map" | "filter"))
        && *function.role() == Role::Argument;
    let is_item =
        function.node().parent().is_some_and(|it| matches!(it.kind, Kind::Comprehension(..)));
    let is_collected = is_item && function.object().is_some_and(|it| it.value().is_a("str"));
    match at.kind() {
        _ if is_tested => (!is_optional(function))
            .then_some(" It is the function object that was tested, and that is always true."),
        Kind::Compare(_) => {
            let is_data = |it: At| {
                !it.value().is_none()
                    && !it.value().has("__call__")
                    && it.value().container().is_none()
            };
            at.operands().any(is_data).then_some(" It is the function object that was compared.")
        }
        _ if is_collected => Some(" It is the method object that became the item."),
        Kind::FormattedString => Some(" It is the function object that was formatted."),
        _ if matches!(at.builtin(), Some("print" | "str")) => {
            Some(" It is the function object that was printed.")
        }
        _ if at.error().is_none() || at.source().is_some() => None,
        Kind::Subscript if *function.role() == Role::Object => {
            Some(" A call takes parentheses, not square brackets.")
        }
        Kind::Call => takes_no_function.then_some(""),
        _ => Some(""),
    }
}

/// Whether it was passed or stored as a function, so that a test asks only if there is one.
fn is_optional(function: At) -> bool {
    let is_kept = |it: At| {
        it.moment() == Moment::Stored || matches!(it.role(), Role::Parameter(_) | Role::Element)
    };
    let is_method = function.object().is_some()
        && function.binding().is_none_or(|it| it.moment() == Moment::Bound);
    !is_method && (function.trail().any(is_kept) || function.origin().callee().is_some())
}
