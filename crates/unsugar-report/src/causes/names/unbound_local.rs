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
    let variable = at.node().variable().filter(|_| at.raised("NameError"))?;
    let function = at.node().scope_node(variable.owner);
    require(matches!(function.kind, Kind::Function(_)) && at.bindings_before().next().is_none())?;
    let own =
        super::targets_of(at).next().filter(|_| at.run.is_whole(at.frame().first().id, at.id))?;
    let is_visible = |it: &Syntax| {
        let owner = it.variable().map(|variable| it.scope_node(variable.owner));
        it.is_target()
            && owner.is_some_and(|it| {
                it != function && it.holds(function) && !matches!(it.kind, Kind::Class(_))
            })
    };
    // A variable that only takes the function's result is not one that the function meant to read.
    let takes_result = |it: &Syntax| {
        let callee = it.statement().child(Role::Value).and_then(|it| it.child(Role::Callee));
        callee.is_some_and(|it| it.name() == function.name())
    };
    let outer = at
        .run
        .named(&variable.name)
        .filter(|it| is_visible(it) && !takes_result(it))
        .min_by_key(|it| std::cmp::Reverse(it.variable().map(|it| it.owner)));
    let hidden = match outer {
        Some(it) if it.variable()?.owner == 0 => {
            format!("the global one ({}). `global` would make it the module's", at.run.line(it))
        }
        Some(it) => format!(
            "that of the enclosing function ({}). `nonlocal` would make it the outer one",
            at.run.line(it)
        ),
        None if variable.is_builtin => "the built-in".to_owned(),
        None => return None,
    };
    let verb = if own.statement().kind == Kind::Delete { "deletes" } else { "assigns to" };
    found!(
        Sure,
        fix = at.run.place(own),
        "{} {verb} {at}, which makes it a local variable in the whole of `{}`, even before that \
         line. So this read finds the local, which has no value yet, and not {hidden}.",
        at.run.cited(own.statement()),
        function.name()?
    )
}
