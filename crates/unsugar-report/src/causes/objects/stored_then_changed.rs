//! A container holds a reference to an object, not what the object was at the time.
//!
//! ```python
//! pages, page = [], []
//! page.append("a")
//! pages.append(page)
//! page.clear()
//! print(pages)
//! ```

use super::sharing::is_rebound;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(matches!(at.kind(), Kind::Name(_) | Kind::Attribute(_) | Kind::Call))?;
    let container = at.life()?;
    // The nodes of a list or a tree are meant to refer to one another.
    let is_content = |it: &&Value| {
        is_mutable(it) && (it.container().is_some() || it.type_name() != at.value().type_name())
    };
    at.result()?.parts().filter(is_content).take(12).find_map(|part| {
        let (life, put) = (at.life_of(part)?, container.element(part, None, at, 3)?);
        let name = put.trail().find(|it| it.result().is_some() && it.name().is_some())?;
        let is_taken_out = |it: At| {
            it.id > put.id && it.container().is_some_and(|it| it.0.life() == Some(container))
        };
        let is_old_name = |via: At| {
            let is_own_method = via.frame().instance().is_some_and(|it| via.binding() == Some(it));
            via.origin() == name.origin() && !is_own_method && !via.trail().any(is_taken_out)
        };
        let mut later = life.changes_before(at).take(8).take_while(|it| it.id > put.id);
        let change = later.find(|it| it.changed(life).is_some_and(is_old_name))?;
        let is_reused = matches!(change.method(), Some((_, "clear" | "pop" | "remove")));
        // An empty container is put in its place so as to be filled.
        require(
            is_reused
                || name.value().length() != Some(0)
                || name.origin().frame() != put.frame()
                || put.node().loops().next().is_none(),
        )?;
        found!(
            if is_reused { Sure } else { Likely },
            fix = put,
            "{at} holds the very same {} {}: on {} it got a reference, not a copy. So {}, \
             which came later, changed what it holds too.",
            literal(part.type_name()),
            if is_rebound(name, at) { format!("that {name} had") } else { format!("as {name}") },
            put.line(),
            change.cited()
        )
        .map(|it| it.about_sharing(life))
    })
}
