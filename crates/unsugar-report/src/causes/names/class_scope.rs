//! The names of a class body are not visible in its methods and comprehensions.
//!
//! ```python
//! class Ruler:
//!     step = 5
//!     marks = [n * step for n in range(4)]
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (node, variable) = (at.node(), at.node().variable()?);
    require(
        variable.owner == 0
            && node.scope().kind != ScopeKind::Class
            && (at.raised("NameError") || at.is_read()),
    )?;
    let class = node.outwards().find(|it| matches!(it.kind, Kind::Class(_)))?;
    let is_own = |it: &Syntax| {
        it.is_target()
            && class.holds(*it)
            && (Some(it.scope) == class.inner_scope()
                || it.variable().is_none() && at.error().is_some())
    };
    let own = at.run.named(&variable.name).find(is_own)?;
    let (name, class) = (node.text(), class.name()?);
    let (place, advice) = match node.scope().kind {
        ScopeKind::Comprehension | ScopeKind::Generator => (
            "A comprehension has its own scope, and",
            "Only its first iterable is evaluated in the class.".to_owned(),
        ),
        _ => ("A method", format!("Write `self.{name}` or `{class}.{name}`.")),
    };
    if own.variable().is_none() {
        return found!(
            Sure,
            "`{name}` is an attribute of the instance (assigned on {}), not a variable, so a bare \
             name does not find it. Write `self.{name}`.",
            at.run.line(own)
        );
    }
    require(at.error().is_some() || !matches!(own.statement().kind, Kind::Function(_)))?;
    let instead = at
        .result()
        .map(|_| format!(" It found the global instead, which is {}.", at.shown()))
        .unwrap_or_default();
    found!(
        if instead.is_empty() { Sure } else { Likely },
        "{place} cannot see the names of the class body around it, such as `{name}` \
         ({}).{instead} {advice}",
        at.run.line(own)
    )
}
