//! An assignment stores a value, not a formula. It does not follow later changes to what it read.
//!
//! ```python
//! price = 10
//! total = price * 2
//! price = 50
//! print(total)
//! ```

use super::sharing::later_change;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let binding =
        at.binding().filter(|it| at.result().is_some() && it.statement().kind == Kind::Assign)?;
    let is_tested = at.user().is_some_and(|it| it.tested().is_some());
    require(at.is_prominent() || is_tested)?;
    let statement = binding.statement();
    let reads =
        binding.frame().before(binding).take(30).take_while(|it| it.statement() == statement);
    // Whoever sets the old value beside the new one knows that they differ.
    let is_set_beside = |read: &At| {
        at.statement()
            .descendants()
            .take_while(|it| it.kind != Kind::Block)
            .any(|it| it.text() == read.node().text())
    };
    let reads = reads.filter(|it| {
        it.result().is_some() && it.name().is_some() && !it.node().is_target() && !is_set_beside(it)
    });
    let (read, change) =
        reads.flat_map(|it| [Some(it), field_from(it, binding)]).flatten().find_map(|it| {
            Some((
                it,
                later_change(it, at)
                    .filter(|it| it.id > binding.id && it.statement() != statement)?,
            ))
        })?;
    require(!statement.loops().any(|it| it.holds(change.node())))?;
    let is_rebinding = change.name() == read.name();
    let mut held = at.value().parts().chain(binding.value().parts()).chain([at.value()]);
    let holds_it = held.any(|it| it.is_same(read.value()));
    let is_untouched = || {
        let mut changes = [read, at].into_iter().filter_map(At::life).flat_map(Life::changes);
        !changes.any(|it| (binding.id..at.id).contains(&it.id))
    };
    if is_rebinding && holds_it && is_mutable(read.value()) {
        return found!(
            if change.user().is_none() && is_untouched() { Likely } else { Possible },
            fix = change,
            "{} only rebinds {read} to another object, and does not change the old {}. {at} was \
             given that one on {}, and still has it.",
            change.cited(),
            literal(read.value().type_name()),
            binding.line()
        );
    }
    let is_plain = at.value().object().is_none()
        || at.value().container().is_some_and(|it| it != Container::View);
    require(is_rebinding || is_plain && !holds_it && binding.source()?.container().is_none())?;
    found!(
        if is_rebinding && change.user().is_none() { Likely } else { Possible },
        fix = binding,
        "{at} was worked out once, on {}, when {read} was {}. An assignment stores that value and \
         not a link, so the later change by {} does not update it.",
        binding.line(),
        read.shown(),
        change.cited()
    )
}

/// For `self.area = width * 2`, the `self.width = width` beside it.
fn field_from<'t>(read: At<'t>, store: At<'t>) -> Option<At<'t>> {
    let (instance, binding) = (store.object()?.life()?, read.binding()?);
    let is_field = |it: &At| {
        it.moment() == Moment::Stored
            && *it != store
            && it.object().and_then(At::life) == Some(instance)
    };
    store
        .frame()
        .events()
        .take(100)
        .filter(is_field)
        .find(|it| it.source().and_then(At::binding) == Some(binding))
}
