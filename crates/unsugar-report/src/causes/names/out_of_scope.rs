//! A function's or a comprehension's variables cannot be seen from outside it.
//!
//! ```python
//! def load():
//!     config = {}
//! load()
//! print(config)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let variable = at.node().variable().filter(|it| at.raised("NameError") && it.owner == 0)?;
    require(super::targets_of(at).next().is_none())?;
    let is_own_class = |it: &Syntax| {
        it.scope().kind == ScopeKind::Class && it.scope_node(it.scope).holds(at.node())
    };
    let others = at
        .run
        .named(&variable.name)
        .filter(|it| it.is_target() && it.variable().is_some() && !is_own_class(it));
    let other = others.filter_map(|it| at.run.last_between(it, 0, at)).max_by_key(|it| it.id)?;
    let (owner, line) = (other.node().scope_node(other.node().variable()?.owner), other.line());
    match owner.kind {
        Kind::Module => found!(
            Sure,
            fix = other,
            "{at} is a global of another module ({line}). Each module has its own globals, and \
             sees another's only by importing them."
        ),
        Kind::Class(_) => found!(
            Sure,
            "{at} is an attribute of the class `{}` ({line}), not a global. Reach it through the \
             class or an instance.",
            owner.name()?
        ),
        Kind::Comprehension(..) => found!(
            Sure,
            fix = other,
            "{at} is the variable of a comprehension ({line}), which has its own scope. It does \
             not exist outside."
        ),
        _ => found!(
            Sure,
            fix = other,
            "{at} is a local variable of `{}` ({line}), and cannot be seen outside that function's \
             scope, even by functions that it calls. Return it or pass it on.",
            owner.name()?
        ),
    }
}
