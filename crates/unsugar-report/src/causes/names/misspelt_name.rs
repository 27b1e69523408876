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
    let is_around = |it: &Syntax| {
        it.scope == node.scope
            || it.scope().kind != ScopeKind::Class && it.scope_node(it.scope).holds(node)
    };
    let visible = node.outline.all().filter(|it| it.is_target() && is_around(it));
    // In a loop over `items`, `item` stands for the loop's variable.
    let clauses = node.around().filter(|it| it.role == Role::Element).flat_map(Syntax::following);
    let iterated: Vec<_> =
        node.loops().chain(clauses).filter_map(|it| it.child(Role::Iterable)?.name()).collect();
    let known = visible.filter_map(|it| Some(&*it.variable()?.name));
    let known = known.filter(|it| !iterated.contains(it) || !it.starts_with(&*variable.name));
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
