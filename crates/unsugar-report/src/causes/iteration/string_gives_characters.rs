//! A loop over a string gets its characters.
//!
//! ```python
//! teams = "ops"
//! print([team for team in teams])
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.moment() == Moment::Bound && at.value().length() == Some(1))?;
    let text = at
        .operand(Role::Iterable)
        .filter(|it| it.value().is_a("str") && it.value().length() > Some(1))?;
    let mut uses =
        at.statement().descendants().filter(|it| it.kind == *at.kind() && !it.is_target());
    let has_failed = at.question().error().is_some();
    require(*text.kind() != Kind::Literal && !uses.clone().any(treats_as_character))?;
    let is_taken_whole = uses.any(|it| {
        matches!(it.role, Role::Argument | Role::Element) || it.has_parent(Kind::Field(None))
    });
    let origin = text.origin();
    found!(
        if has_failed || is_taken_whole { Likely } else { Possible },
        fix = origin,
        "{text} is one string, {} (from {}), not a list. The loop on {} iterates over its \
         characters, so {at} got one character at a time.",
        text.shown(),
        origin.line(),
        text.line()
    )
}

/// Whether a use of the loop's variable shows that characters were meant.
fn treats_as_character(name: Syntax) -> bool {
    let Some(parent) = name.parent() else { return false };
    let is_character = |it: Syntax| it.kind == Kind::Literal && it.text().chars().count() <= 4;
    match parent.kind() {
        Kind::Compare(_) if parent.is_membership() => {
            parent.children().any(|it| it.kind == Kind::Literal)
        }
        Kind::Compare(_) => parent.children().any(is_character),
        Kind::Attribute(method) => method.starts_with("is"),
        Kind::Call => {
            matches!(parent.child(Role::Callee).and_then(Syntax::name), Some("ord" | "int"))
        }
        _ => false,
    }
}
