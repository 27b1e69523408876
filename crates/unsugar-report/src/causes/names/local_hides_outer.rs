//! Without `global` or `nonlocal`, an assignment in a function makes a new local variable.
//!
//! ```python
//! user = None
//! def sign_in(name):
//!     user = name
//! sign_in("farah")
//! print(user)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (node, variable, binding) =
        (at.node(), at.node().variable()?, at.binding().filter(|_| at.is_read())?);
    let owner = node.outline.node(node.outline.scopes[variable.owner as usize].node);
    let is_inner = |it: &Syntax| {
        let is_local =
            it.variable().is_some_and(|own| own.owner == it.scope && own.owner != variable.owner);
        is_local
            && it.is_target()
            && owner.holds(*it)
            && matches!(
                it.statement().kind,
                Kind::Assign | Kind::Annotated | Kind::Function(_) | Kind::Import { .. }
            )
            && !matches!(it.role, Role::Parameter(_))
    };
    let locals = at
        .run
        .named(&variable.name)
        .filter(is_inner)
        .filter_map(|it| at.run.last_between(it, binding.id, at));
    let local = locals
        .filter(|it| it.frame().is_function() && !it.value().is_same(at.value()))
        .min_by_key(|it| it.user().is_some())?;
    require(!local.bindings().any(|it| matches!(it.role(), Role::Parameter(_))))?;
    let (keyword, whose) = match variable.owner {
        0 => ("global", "The module's variable of that name".to_owned()),
        _ => ("nonlocal", format!("That of the enclosing function, `{}`,", owner.name()?)),
    };
    let is_returned = local.frame().returned().is_some_and(|it| it.trail().any(|it| it == local));
    found!(
        if local.user().is_none() {
            Sure
        } else if is_returned {
            Possible
        } else {
            Likely
        },
        fix = local,
        "{} ({}) made a new local variable in {}, since that has no `{keyword} {}`. {whose} is \
         another one, and is still {}.",
        code(local.node().statement().text()),
        local.line(),
        local.frame().title(),
        node.text(),
        at.shown()
    )
}
