//! Parentheses around one value do not make a tuple.
//!
//! ```python
//! admins = ("root")
//! print("o" in admins)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (node, parent) = (at.node(), at.node().parent()?);
    require(node.is_parenthesized && at.result()?.container().is_none())?;
    let could_be_tuple = match (node.kind(), node.role()) {
        (Kind::Literal, Role::Value) => parent.kind != Kind::Return && parent.line() == node.line(),
        (
            Kind::Literal | Kind::Name(_),
            Role::Keyword(_) | Role::Argument | Role::Iterable | Role::Element | Role::Default,
        ) => true,
        (Kind::Literal | Kind::Name(_), _) => {
            parent.is_membership() && node.following().next().is_none()
        }
        _ => false,
    };
    require(could_be_tuple)?;
    let effect = when(
        at.value().is_a("str"),
        " So `in` looks for a substring of it, and a loop gets its characters.",
    );
    let [bare, tuple] = ["", ","].map(|comma| code(&format!("({}{comma})", node.text())));
    found!(
        Sure,
        "{bare} ({}) is just {}, not a tuple: parentheses only group, and it takes a comma to make \
         one, as in {tuple}.{effect}",
        at.line(),
        at.a_type()
    )
}
