//! `and` and `or` join whole tests. A comparison does not extend to the value beside it.
//!
//! ```python
//! answer = "no"
//! if answer == "y" or "yes":
//!     print("going ahead")
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let word = match at.kind() {
        Kind::And => "and",
        Kind::Or => "or",
        _ => return None,
    };
    match at.node().children().find(|it| matches!(it.kind, Kind::Compare(_))) {
        Some(comparison) => beside_comparison(at, comparison, word),
        None => inside_comparison(at),
    }
}

fn beside_comparison(at: At, comparison: Syntax, word: &str) -> Option<Finding> {
    require(!matches!(comparison.relation(), Some(Relation::Is | Relation::IsNot)))?;
    let mut operands = at.operands().map(|it| it.tested().unwrap_or(it));
    let compared =
        operands.clone().find(|it| it.node() == comparison).and_then(|it| it.operands().next());
    let could_be_compared = |it: &At| {
        let is_alike =
            compared.is_none_or(|side| side.value().type_name() == it.value().type_name());
        let is_guard = comparison.descendants().any(|inner| inner.text() == it.node().text());
        match it.kind() {
            _ if it.value().as_bool().is_some()
                || it.value().is_none()
                || is_mutable(it.value()) =>
            {
                false
            }
            Kind::Literal => is_alike || word == "or" && it.value().truth() == Some(true),
            Kind::Name(_) | Kind::Attribute(_) => {
                is_alike && !is_guard && it.value().truth() == Some(true)
            }
            _ => false,
        }
    };
    let bare = operands.find(could_be_compared)?;
    let is_literal = *bare.kind() == Kind::Literal;
    let truth = if bare.value().truth()? { "true, since it is not" } else { "false, since it is" };
    found!(
        if is_literal { Sure } else { Likely },
        "In {at}, {} stands alone and is not compared with anything: `{word}` joins two separate \
         tests. By itself it {}counts as {truth} empty or zero.",
        bare.with_value(),
        when(is_literal, "always ")
    )
}

fn inside_comparison(at: At) -> Option<Finding> {
    let (node, value) = (at.node(), at.result()?);
    require(value.as_bool().is_none())?;
    if node.role == Role::Argument {
        return as_argument(at);
    }
    require(matches!(node.parent()?.kind, Kind::Compare(_)))?;
    // `(count or 0) > 5` gives a default.
    let is_default = node.children().last()?.is_constant
        || at.operands().any(|it| it.value().truth() != Some(true));
    require(!is_default || node.children().all(|it| it.is_constant))?;
    found!(
        Sure,
        "{at} is worked out first, and evaluates to just {}, one of its operands. So only that was \
         compared. To test several values, use `in` with a tuple.",
        at.shown()
    )
}

/// `name.endswith(".jpg" or ".png")`, `isinstance(x, int or float)`
fn as_argument(at: At) -> Option<Finding> {
    let first = at.operands().next()?;
    require(
        *first.kind() == Kind::Literal || first.is_class() && first.node().variable()?.is_builtin,
    )?;
    let callee = at.node().parent()?.child(Role::Callee)?;
    require(callee.text() != "print")?;
    found!(
        Sure,
        "{at} is worked out first, and evaluates to just {}, one of its operands. So {} got \
         only that.",
        at.shown(),
        code(callee.text())
    )
}
