//! `and` and `or` stop as soon as they have their answer, so a call on the right may never run.
//!
//! ```python
//! saved = []
//! def save(name):
//!     saved.append(name)
//!     return bool(name)
//! ok = save("") and save("notes")
//! print(saved)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (word, truth) = if *at.kind() == Kind::And { ("and", "false") } else { ("or", "true") };
    let calls = at.cut_short().flat_map(Syntax::descendants).filter(|it| it.kind == Kind::Call);
    let call = calls.take(10).find(|it| has_effect(at, *it))?;
    found!(
        Likely,
        "`{word}` short-circuits: {} was {truth} on {}, so {} was skipped, and that call {}.",
        at.operands().next_back()?,
        at.line(),
        code(call.text()),
        if at.run.runs(call).next().is_none() { "never ran" } else { "did not run that time" }
    )
}

/// Whether a watched function of that name changes or prints something.
fn has_effect(at: At, call: Syntax) -> bool {
    let name = call.child(Role::Callee).and_then(Syntax::name).unwrap_or_default();
    let is_effect = |it: Syntax| {
        let is_outside = it.variable().is_none_or(|variable| variable.owner != it.scope);
        it.is_written() && is_outside || it.name() == Some("print")
    };
    let names = at.run.named(name).take(200).filter(|it| it.role == Role::Target);
    let mut functions = names.filter_map(Syntax::parent);
    functions.any(|it| matches!(it.kind, Kind::Function(_)) && it.descendants().any(is_effect))
}
