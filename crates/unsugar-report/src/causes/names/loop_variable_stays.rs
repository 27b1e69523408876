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
    let (statement, scope) = (binding.statement(), binding.node().scope().kind);
    let is_in_comprehension = matches!(scope, ScopeKind::Comprehension | ScopeKind::Generator);
    let is_walrus = is_in_comprehension && binding.node().has_parent(Kind::Walrus);
    require(
        is_walrus
            || statement.kind == Kind::For
                && at.node().scope == binding.node().scope
                && !is_in_comprehension,
    )?;
    let is_other_loop =
        |it: &At| it.statement().kind == Kind::For && !it.statement().holds(statement);
    let replaced = at
        .bindings_before()
        .take(1000)
        .find(|it| !statement.holds(it.node()))
        .filter(|it| !is_other_loop(it));
    match (is_walrus, statement.holds(at.node())) {
        (true, false) => found!(
            Likely,
            fix = binding,
            "`:=` in the comprehension on {} binds {at} in the scope around it, so it overwrote \
             the {} and left it at {}.",
            binding.line(),
            replaced?.shown(),
            at.shown()
        ),
        (false, false) => after_loop(at, binding, replaced),
        (false, true) => {
            let lost = replaced
                .filter(|it| it.user().is_none() && matches!(it.role(), Role::Parameter(_)))?;
            found!(
                Sure,
                fix = binding,
                "The `for` loop on {} rebinds {at}, the parameter, so it overwrote the {} that was \
                 passed in, before anything read that.",
                binding.line(),
                lost.shown()
            )
        }
        (true, true) => None,
    }
}

fn after_loop(at: At, binding: At, replaced: Option<At>) -> Option<Finding> {
    let mut round = binding
        .frame()
        .after(binding)
        .take(500)
        .take_while(|it| binding.statement().holds(it.node()));
    let is_search = round.any(|it| *it.kind() == Kind::Break);
    let replaced = replaced.filter(|it| it.value().truth() != Some(false) || !is_search);
    require(replaced.is_some() || !is_search)?;
    let before = replaced.map(|it| format!(" It overwrote the {} from {}.", it.shown(), it.line()));
    found!(
        if before.is_some() { Sure } else { Likely },
        fix = binding,
        "The `for` loop on {} has no scope of its own: it rebinds {at}, which keeps the last item \
         it got, {}, after the loop.{}",
        binding.line(),
        at.shown(),
        before.unwrap_or_default()
    )
}
