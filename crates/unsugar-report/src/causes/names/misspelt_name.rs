//! A name that is defined nowhere is nearly the same as one that is.
//!
//! ```python
//! member = "Greta"
//! print(memebr)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (node, variable) = (at.node(), at.node().variable().filter(|_| at.raised("NameError"))?);
    require(!at.run.named(&variable.name).any(|it| it.is_target() && it.variable().is_some()))?;
    let visible =
        node.outline.all().filter(|it| it.is_target() && [0, node.scope].contains(&it.scope));
    let known = visible.filter_map(|it| Some(&*it.variable()?.name));
    // `time.time()` without its import is no slip for a list called `times`.
    let attribute = node.parent().filter(|_| node.role == Role::Object).and_then(Syntax::name);
    let lacks_it = |name: &str| {
        let value = at.globals_named(name).next_back().map(At::value);
        value.zip(attribute).is_some_and(|(it, wanted)| it.container().is_some() && !it.has(wanted))
    };
    match nearest(&variable.name, known.chain(["True", "False", "None"])).filter(|it| !lacks_it(it))
    {
        Some(other) => {
            found!(Sure, "{at} is not defined anywhere. It looks like a misspelling of `{other}`.")
        }
        None => found!(
            Background,
            "{at} is not defined: nothing in this file assigns or imports that name."
        ),
    }
}
