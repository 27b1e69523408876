//! An assignment anywhere in a function makes that name local to all of it.
//!
//! ```python
//! rate = 0.2
//! def tax(net):
//!     due = net * rate
//!     rate = 0.05
//! tax(10)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (node, variable) = (at.node(), at.node().variable().filter(|_| at.raised("NameError"))?);
    require(variable.owner != 0 && at.bindings().all(|it| it.id > at.id))?;
    let same_file = at
        .run
        .named(&variable.name)
        .filter(|it| std::ptr::eq(it.outline, node.outline) && it.is_target());
    let own = same_file.clone().find(|it| it.variable() == Some(variable))?;
    let function = node.outline.node(node.outline.scopes[variable.owner as usize].node);
    let is_outer = |it: &Syntax| {
        it.variable().is_some_and(|it| {
            it.owner != variable.owner
                && function.outwards().any(|outer| {
                    outer.inner_scope() == Some(it.owner) && !matches!(outer.kind, Kind::Class(_))
                })
        })
    };
    let outer =
        same_file.into_iter().filter(is_outer).max_by_key(|it| it.variable().map(|it| it.owner));
    let (hidden, keyword) = match outer {
        Some(outer) if outer.variable()?.owner == 0 => (
            format!("the global one ({})", at.run.line(outer)),
            " `global` would make it the module's.",
        ),
        Some(outer) => (
            format!("that of the enclosing function ({})", at.run.line(outer)),
            " `nonlocal` would make it the outer one.",
        ),
        None if variable.is_builtin => ("the built-in".to_owned(), ""),
        None => return None,
    };
    found!(
        Sure,
        fix = at.run.place(own),
        "{} ({}) assigns to {}, which makes it a local variable in the whole of `{}`, even before \
         that line. So this read finds the local, which has no value yet, and not \
         {hidden}.{keyword}",
        code(own.statement().text()),
        at.run.line(own),
        at.code(),
        function.name()?
    )
}
