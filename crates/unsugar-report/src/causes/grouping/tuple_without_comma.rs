//! Parentheses around one value do not make a tuple.
//!
//! ```python
//! admins = ("root")
//! print("o" in admins)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (node, parent) = (at.node(), at.node().parent()?);
    let is_placed = matches!(
        node.role,
        Role::Value
            | Role::Keyword(_)
            | Role::Argument
            | Role::Iterable
            | Role::Element
            | Role::Default
    ) || matches!(&parent.kind, Kind::Compare(links) if matches!(links[0], Relation::In | Relation::NotIn));
    require(
        node.is_parenthesized
            && matches!(node.kind, Kind::Literal | Kind::Name(_))
            && is_placed
            && (node.kind == Kind::Literal || node.role != Role::Value)
            && parent.kind != Kind::Return,
    )?;
    require(parent.lines.0 == node.line() || node.role != Role::Value)?;
    let effect = match at.result()? {
        Value::Text(..) => " So `in` looks for a substring of it, and a loop gets its characters.",
        _ => "",
    };
    let text = node.text();
    found!(
        Sure,
        "{} ({}) is just {}, not a tuple: parentheses only group, and it takes a comma to make \
         one, as in {}.{effect}",
        code(&format!("({text})")),
        at.line(),
        at.a_type(),
        code(&format!("({text},)"))
    )
}
