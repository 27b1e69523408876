//! An exception in a handler or a `finally` takes the place of the first, which is kept as its
//! context.
//!
//! ```python
//! try:
//!     {}["id"]
//! except KeyError as error:
//!     print("missing: " + error)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let earlier = at.error().filter(|_| at == at.question())?.as_exception()?.earlier.as_ref()?;
    let mut before = (0..at.id).rev().take(5000).map(|id| at.run.at(id));
    let first = before.find(|it| it.error().is_some_and(|it| it.is_same(earlier)))?.origin();
    let blocks = at.passage().flat_map(|it| it.node().around());
    let mut blocks = blocks.filter(|it| matches!(it.role, Role::Finally | Role::Handler));
    // `raise … from` can name an exception that was over long ago.
    let was_on_its_way = |block: &Syntax| {
        block.parent().is_some_and(|whole| first.passage().any(|it| whole.holds(it.node())))
    };
    let (certainty, how) = match blocks.find(was_on_its_way)?.role {
        Role::Finally => (Sure, "by a `finally` block, on the way out from"),
        _ if *at.kind() == Kind::Raise => (Background, "while handling"),
        _ => (Likely, "while handling"),
    };
    found!(
        certainty,
        fix = first,
        "This was raised {how} an earlier exception, and replaces it. The original is {}, from {}.",
        literal(&at.run.show.error(earlier).to_string()),
        first.cited()
    )
    .map(Finding::standing_alone)
}
