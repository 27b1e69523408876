//! A container holds a reference to an object, not what the object was at the time.
//!
//! ```python
//! pages, page = [], []
//! page.append("a")
//! pages.append(page)
//! page.clear()
//! print(pages)
//! ```

use super::sharing::the_change;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let container = at.life().filter(|_| {
        at.result().is_some()
            && matches!(at.kind(), Kind::Name(_) | Kind::Attribute(_) | Kind::Call)
    })?;
    at.value().parts().filter(|it| is_mutable(it)).take(12).find_map(|part| {
        let (life, put) = (at.life_of(part)?, container.element(part, None, at, 3)?);
        let name = put.trail().find(|it| {
            it.is_read() || matches!(it.kind(), Kind::Attribute(_)) && it.result().is_some()
        })?;
        let is_by_old_name = |change: &At| {
            change.changed(life).is_some_and(|via| {
                via.origin() == name.origin()
                    && via.trail().all(|it| {
                        it.id < put.id
                            || it.container().is_none_or(|it| it.0.life() != Some(container))
                    })
            })
        };
        let change = life
            .changes_before(at)
            .take(8)
            .take_while(|it| it.id > put.id)
            .find(is_by_old_name)
            .filter(|it| {
                it.changed(life).and_then(At::name) != Some("self") || name.name() == Some("self")
            })?;
        let is_reused =
            change.method().is_some_and(|it| matches!(it.1, "clear" | "pop" | "remove"));
        found!(
            if is_reused { Sure } else { Likely },
            fix = put,
            "{} holds the very same {} as {}: on {} it got a reference, not a copy. So {}, which \
             came later, changed what it holds too.",
            at.code(),
            literal(part.type_name()),
            name.code(),
            put.line(),
            the_change(change)
        )
        .map(|it| it.about_sharing(life))
    })
}
