//! A second `if` is tested whatever the first one did, and an `else` belongs to the nearest `if`.
//!
//! ```python
//! score = 95
//! if score > 90: grade = "A"
//! if score > 80: grade = "B"
//! print(grade)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let truth = at.truth()?;
    let second = at.node().parent().filter(|it| it.kind == Kind::If && it.role != Role::Elif)?;
    let earlier = second.parent()?.children().filter(|it| it.id < second.id).collect::<Vec<_>>();
    let is_open_if = |it: &Syntax| it.kind == Kind::If && it.child(Role::Else).is_none();
    let subject =
        at.node().descendants().find(|it| it.variable().is_some_and(|it| !it.is_builtin))?;
    let first = earlier.into_iter().rev().take_while(is_open_if).find_map(|first| {
        let test = first
            .child(Role::Test)
            .filter(|it| it.descendants().any(|it| it.kind == subject.kind))?;
        at.earlier(test).next().filter(|it| it.truth() == Some(true))
    })?;
    let effect = match truth {
        true => {
            let target = overwritten(first.statement(), second)?;
            let mut body = at.frame().after(at).take(500).take_while(|it| second.holds(it.node()));
            body.find(|it| it.node() == target && it.error().is_none())?;
            format!("it overwrote {}", code(target.text()))
        }
        false if second.child(Role::Elif).is_some() => return None,
        false => second
            .child(Role::Else)
            .map(|_| "its `else`, which belongs to it alone, ran".to_owned())?,
    };
    found!(
        Likely,
        "The `if` on {} is a separate statement, not an `elif`. So it was tested although {} was \
         already true, and {effect}.",
        at.line(),
        first.cited()
    )
}

/// What both bodies assign to, where the second takes no notice of the first's value.
fn overwritten<'t>(first: Syntax<'t>, second: Syntax<'t>) -> Option<Syntax<'t>> {
    let assigned = |clause: Syntax<'t>| {
        let statements = clause.child(Role::Body).into_iter().flat_map(Syntax::children);
        statements.filter(|it| it.kind == Kind::Assign).flat_map(Syntax::targets)
    };
    let uses = |target: &Syntax| {
        second.descendants().any(|it| it.text() == target.text() && !it.is_target())
    };
    assigned(second)
        .find(|target| !uses(target) && assigned(first).any(|it| it.text() == target.text()))
}
