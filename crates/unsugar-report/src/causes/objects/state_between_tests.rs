//! A test sees what an earlier one did to an object or a global that both use.

use super::sharing::{self, the_change};
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let own = at
        .section()
        .filter(|_| at.section() == at.question().section() && at.result().is_some())?;
    let is_foreign = |it: &At| {
        it.section().is_some_and(|it| it != own && it.contains("::"))
            && it.frame().outwards().all(|it| it.kind() != ScopeKind::Module)
    };
    let rebinding = at.binding().filter(|it| {
        is_foreign(it)
            && (it.moment() == Moment::Stored
                || it.node().variable().is_some_and(|it| it.owner == 0))
    });
    let is_older = |change: &At, life: Life| {
        life.born().section() != change.section()
            || life.born().frame().outwards().last() != change.frame().outwards().last()
    };
    let rebinding =
        rebinding.filter(|it| it.object().and_then(At::life).is_none_or(|life| is_older(it, life)));
    let change = rebinding.or_else(|| {
        sharing::of(at)
            .find(|it| {
                is_foreign(&it.change)
                    && is_older(&it.change, it.life)
                    && at.value().container().is_some()
            })
            .map(|it| it.change)
    })?;
    let whole = if change.moment() == Moment::Bound {
        format!("{} ({})", code(change.node().statement().text()), change.line())
    } else {
        the_change(change)
    };
    found!(
        if at.is_prominent() { Sure } else { Possible },
        fix = change,
        "{} is shared between tests. {whole} changed it during an earlier one, `{}`, and this \
         test sees that.",
        at.with_value(),
        literal(change.section()?)
    )
}
