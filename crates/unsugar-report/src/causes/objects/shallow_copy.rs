//! A copy of a container holds the very same objects as the original.
//!
//! ```python
//! board = [[0, 0], [0, 0]]
//! backup = board.copy()
//! board[0][0] = 1
//! print(backup)
//! ```

use super::sharing::{copied, holders};
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let value = at.result().filter(|_| at.name().is_some())?;
    let items = value.items().iter().filter(|it| is_mutable(it)).take(8);
    [value].into_iter().chain(items).find_map(|it| of_copy(at, it))
}

/// `value` is what `at` read, or an item of that.
fn of_copy<'t>(at: At<'t>, value: &'t Value) -> Option<Finding> {
    let is_item = !std::ptr::eq(value, at.value());
    let own = if is_item { at.life_of(value) } else { at.life() }?;
    let inside = value.parts().chain(value.parts().flat_map(Value::parts)).map(|it| (at, it));
    // An instance whose attribute is read is only glanced at.
    let taken =
        at.user().filter(|it| !is_item && it.object() == Some(at)).map(|it| (it, it.value()));
    let mut parts = inside.chain(taken).filter(|it| is_mutable(it.1)).take(40);
    parts.find_map(|(seen, part)| {
        let life = seen.life_of(part)?;
        life.changes_before(at).take(8).find_map(|change| {
            let (made, other) =
                holders(change, life).find_map(|it| Some((copy_between(own, it.life()?)?, it)))?;
            require(life.born().id < made.id && made.id < change.id)?;
            let element = made
                .node()
                .child(Role::Element)
                .filter(|_| matches!(made.kind(), Kind::Comprehension(..)));
            let is_rebuilt = element.is_some_and(|it| it.variable().is_none());
            require(!is_rebuilt || made.lives().contains(&life))?;
            let index = at.value().items().iter().position(|it| std::ptr::eq(it, value));
            let whose = match index.filter(|_| at.value().is_a("list")) {
                Some(index) => code(&format!("{}[{index}]", at.node().text())),
                None => format!("{}{at}", when(is_item, "an item of ")),
            };
            found!(
                Sure,
                fix = made,
                "{} makes a shallow copy: a new {}, but with {}. So {whose} \
                 and {other} share one inner {}, and the change by {} shows in both. \
                 `copy.deepcopy` copies those too.",
                made.cited(),
                literal(made.value().type_name()),
                if is_rebuilt {
                    "some of the same objects nested in it"
                } else {
                    "the very same objects inside"
                },
                literal(part.type_name()),
                change.cited()
            )
            .map(|it| it.about_sharing(life))
        })
    })
}

/// The event that made one of the two from the other, or from an original of both.
fn copy_between<'t>(own: Life<'t>, other: Life<'t>) -> Option<At<'t>> {
    let made_from =
        |copy, original| copied(copy).filter(|it| it.1.life() == Some(original)).map(|it| it.0);
    require(own != other)?;
    made_from(own, other)
        .or_else(|| made_from(other, own))
        .or_else(|| made_from(other, copied(own)?.1.life()?))
}
