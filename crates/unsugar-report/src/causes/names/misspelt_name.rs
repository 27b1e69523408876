//! A name that is defined nowhere is nearly the same as one that is.
//!
//! ```python
//! member = "Greta"
//! print(memebr)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (node, variable) = (at.node(), at.node().variable().filter(|_| at.raised("NameError"))?);
    require(!at.run.named(&variable.name).any(Syntax::is_target))?;
    let known = node
        .outline
        .all()
        .filter(|it| it.is_target() && (it.scope == 0 || it.scope == node.scope))
        .filter_map(|it| Some(&*it.variable()?.name));
    match nearest(&variable.name, known.chain(["True", "False", "None"])) {
        Some(other) => found!(
            Sure,
            "{} is not defined anywhere. It looks like a misspelling of `{other}`.",
            at.code()
        ),
        None if let Some(run) = at
            .frame()
            .before(at)
            .take(200)
            .find(|it| matches!(it.builtin(), Some("exec" | "locals")))
            && at.frame().is_function() =>
        {
            found!(
                Sure,
                fix = run,
                "{} is not a variable of {}: a function's local variables are fixed when it is \
                 compiled, so neither `exec` nor `locals()` ({}) can add one.",
                at.code(),
                at.frame().title(),
                run.line()
            )
        }
        None => found!(
            Background,
            "{} is not defined: nothing in this file assigns or imports that name.",
            at.code()
        ),
    }
}
