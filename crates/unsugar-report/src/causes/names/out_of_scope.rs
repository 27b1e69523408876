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
    let (node, variable) =
        (at.node(), at.node().variable().filter(|it| at.raised("NameError") && it.owner == 0)?);
    let bindings =
        at.run.named(&variable.name).filter(|it| it.is_target() && it.variable().is_some());
    let is_own = |it: &Syntax| std::ptr::eq(it.outline, node.outline);
    require(!bindings.clone().any(|it| is_own(&it) && it.variable() == Some(variable)))?;
    let is_visible_class = |it: &Syntax| {
        it.scope().kind == ScopeKind::Class && it.outline.node(it.scope().node).holds(node)
    };
    let other = bindings
        .filter(|it| !is_visible_class(it))
        .filter_map(|it| at.run.last_between(it, 0, at))
        .max_by_key(|it| it.id)?;
    let (name, line, frame) = (at.code(), other.line(), other.frame());
    match other.node().scope().kind {
        ScopeKind::Module => found!(
            Sure,
            fix = other,
            "{name} is a global of another module ({line}). Each module has its own globals, and \
             sees another's only by importing them."
        ),
        ScopeKind::Class => found!(
            Sure,
            "{name} is an attribute of the class `{}` ({line}), not a global. Reach it through \
             the class or an instance.",
            frame.name()
        ),
        ScopeKind::Comprehension | ScopeKind::Generator => found!(
            Sure,
            fix = other,
            "{name} is the variable of a comprehension ({line}), which has its own scope. It does \
             not exist outside."
        ),
        _ => found!(
            Sure,
            fix = other,
            "{name} is a local variable of {} ({line}), and cannot be seen outside that \
             function's scope, even by functions that it calls. Return it or pass it on.",
            frame.title()
        ),
    }
}
