//! A `for` loop has no scope of its own: it assigns to an ordinary variable, which keeps the last
//! item.
//!
//! ```python
//! name = "Ruth"
//! for name in ["paper", "toner"]:
//!     pass
//! print(name)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let binding = at.binding().filter(|_| at.is_read())?;
    let statement = binding.node().statement();
    let is_comprehension = binding.node().scope().kind == ScopeKind::Comprehension
        || binding.node().scope().kind == ScopeKind::Generator;
    if binding.node().parent()?.kind == Kind::Walrus
        && is_comprehension
        && !statement.holds(at.node())
    {
        return found!(
            Likely,
            fix = binding,
            "`:=` in the comprehension on {} binds {} in the scope around it, so it overwrites \
             that variable and leaves it at the last value, {}.",
            binding.line(),
            at.code(),
            at.shown()
        );
    }
    require(
        statement.kind == Kind::For
            && !is_comprehension
            && !statement.holds(at.node())
            && at.node().scope == binding.node().scope,
    )?;
    let replaced = at.bindings().rfind(|it| {
        it.id < binding.id && it.node() != binding.node() && !statement.holds(it.node())
    });
    let replaced = replaced.filter(|it| {
        it.node().statement().kind != Kind::For || it.node().statement().holds(statement)
    });
    let was_broken = binding
        .frame()
        .after(binding)
        .take_while(|it| statement.holds(it.node()))
        .any(|it| *it.kind() == Kind::Break);
    let before = replaced.map(|it| format!(" It overwrote the {} from {}.", it.shown(), it.line()));
    require(before.is_some() || !was_broken)?;
    found!(
        if before.is_some() { Sure } else { Likely },
        fix = binding,
        "The `for` loop on {} has no scope of its own: it rebinds {}, which keeps the last item \
         it got, {}, after the loop.{}",
        binding.line(),
        at.code(),
        at.shown(),
        before.unwrap_or_default()
    )
}
