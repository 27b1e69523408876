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
    let node = at.node();
    if node.parent().is_some_and(|it| matches!(it.kind, Kind::Compare(_)))
        && node.children().all(|it| !matches!(it.kind, Kind::Compare(_)))
    {
        require(
            node.children().all(|it| it.is_constant)
                || at.operands().all(|it| it.value().truth() == Some(true))
                    && !node.children().last()?.is_constant,
        )?;
        return found!(
            Sure,
            "{} is worked out first, and evaluates to just {}, one of its operands. So only that \
             was compared. To test several values, use `in` with a tuple.",
            at.code(),
            at.shown()
        );
    }
    let comparison = node.children().find(|it| matches!(&it.kind, Kind::Compare(links) if !matches!(links[0], Relation::Is | Relation::IsNot)))?;
    let evaluated = |it: At<'_>| it.truth().and(it.operands().next()).map_or(it.id, |it| it.id);
    let is_like_a_side = |it: &At| match it.kind() {
        Kind::Literal => it.value().as_bool().is_none() && !it.value().is_none(),
        Kind::Name(_) | Kind::Attribute(_) => {
            let is_guard = comparison.descendants().any(|inner| inner.text() == it.node().text());
            !is_guard
                && it.value().truth() == Some(true)
                && matches!(
                    it.value(),
                    Value::Int(_) | Value::Float(_) | Value::Text(..) | Value::Object(_)
                )
                && !is_mutable(it.value())
        }
        _ => false,
    };
    let bare = at.operands().map(|it| at.run.at(evaluated(it))).find(is_like_a_side)?;
    let truth = if bare.value().truth()? { "true" } else { "false" };
    let always = if *bare.kind() == Kind::Literal { "always " } else { "" };
    found!(
        if always.is_empty() { Likely } else { Sure },
        "In {}, {} stands alone and is not compared with anything: `{word}` joins two separate \
         tests. By itself it {always}counts as {truth}, as a value that is {}empty or zero does.",
        at.code(),
        bare.with_value(),
        if truth == "true" { "not " } else { "" }
    )
}
