//! An assignment stores a value, not a formula. It does not follow later changes to what it read.
//!
//! ```python
//! price = 10
//! total = price * 2
//! price = 50
//! print(total)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let binding = at.binding().filter(|it| {
        at.is_prominent() && at.result().is_some() && it.node().statement().kind == Kind::Assign
    })?;
    let reads = binding
        .frame()
        .before(binding)
        .take(30)
        .take_while(|it| it.node().statement() == binding.node().statement());
    let later = |read: At<'_>| match read.object().and_then(At::life) {
        Some(object) => object
            .stores(read.name()?)
            .rfind(|it| binding.id < it.id && it.id < at.id)
            .map(|it| it.id),
        None => read
            .bindings()
            .rfind(|it| {
                binding.id < it.id && it.id < at.id && it.node().statement().kind != Kind::For
            })
            .map(|it| it.id),
    };
    let (read, change) = reads
        .filter(|it| it.result().is_some() && it.name() != at.name())
        .find_map(|it| Some((it, at.run.at(later(it)?))))?;
    let is_loop = binding
        .node()
        .outwards()
        .any(|it| matches!(it.kind, Kind::For | Kind::While) && it.holds(change.node()));
    require(!is_loop && !change.value().is_same(read.value()) && change.value().is_known())?;
    found!(
        if change.user().is_none() { Likely } else { Possible },
        fix = binding,
        "{} was worked out once, on {}, when {} was {}. An assignment stores that value and not a \
         link, so the later change to {} ({}) does not update it.",
        at.code(),
        binding.line(),
        read.code(),
        read.shown(),
        change.shown(),
        change.line()
    )
}
