//! A loop's `else` runs whenever the loop ends without `break`.
//!
//! ```python
//! for title in ["Dune", "Emma"]:
//!     if title == "Emma":
//!         print("found")
//! else:
//!     print("not in stock")
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let is_of_loop = |it: &Syntax| it.has_parent(Kind::For) || it.has_parent(Kind::While);
    let block = at.node().around().find(|it| it.role == Role::Else && is_of_loop(it))?;
    let whole = block.parent()?;
    let has_break =
        whole.descendants().any(|it| it.kind == Kind::Break && it.loops().next() == Some(whole));
    let decides = block.holds(at.question().node())
        || matches!(at.moment(), Moment::Bound | Moment::Returned);
    // A search that returns what it finds needs no `break`.
    let returns = whole.child(Role::Body)?.descendants().any(|it| it.kind == Kind::Return);
    require(!(has_break || returns) || decides)?;
    let iterable = whole.child(Role::Iterable).and_then(|it| at.earlier(it).next());
    let (certainty, reason) = match iterable {
        _ if !has_break && !returns => (Sure, "This loop has no `break` of its own"),
        Some(it) if it.rounds().next().is_none() => (Possible, "This time it had no rounds"),
        _ => (Background, "No `break` of this loop ran this time"),
    };
    found!(
        certainty,
        fix = at.run.place(block),
        "The `else` on {} belongs to the loop, and runs whenever that ends without `break`. \
         {reason}.",
        at.run.line(block)
    )
}
