//! A colon after a name annotates it, and assigns nothing.
//!
//! ```python
//! retries = 0
//! retries: 3
//! print(retries)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.result().is_some() || at.error().is_some())?;
    let is_bare = |it: &Syntax| {
        it.role == Role::Target
            && it.has_parent(Kind::Annotated)
            && it.statement().child(Role::Value).is_none()
    };
    let targets =
        at.run.named(at.name()?).take(200).filter(|it| it.variable() == at.node().variable());
    let since = at.binding().map_or(0, |it| it.id);
    let ran =
        targets.filter(is_bare).find_map(|it| at.run.last_between(it.statement(), since, at))?;
    require(
        at.error().is_some()
            || at.binding().is_some()
                && ran.node().scope().kind != ScopeKind::Class
                && ran.frame().name() != "__init__",
    )?;
    finding(ran)
}

/// An item has no use for an annotation.
pub(super) fn nearby(at: At, _: At) -> Option<Finding> {
    require(*at.kind() == Kind::Annotated && at.node().child(Role::Value).is_none())?;
    require(at.node().child(Role::Target)?.kind == Kind::Subscript)?;
    finding(at)
}

fn finding(ran: At) -> Option<Finding> {
    found!(
        Sure,
        fix = ran,
        "{} is only an annotation, and assigns nothing: that takes `=`.",
        ran.cited()
    )
}
