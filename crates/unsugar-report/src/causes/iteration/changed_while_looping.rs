//! A loop walks the container itself, not a copy. Removing an item makes it skip the next.
//!
//! ```python
//! numbers = [1, 2, 2, 3]
//! for number in numbers:
//!     if number == 2:
//!         numbers.remove(number)
//! print(numbers)
//! ```

use crate::causes::objects::sharing::the_change;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let container = Some(at)
        .filter(|it| it.result().is_some())
        .map(|it| it.builtin_method().map_or(it, |it| it.0))?;
    let life = container.life().filter(|_| container.value().container().is_some())?;
    let loops = life.sightings_before(at).take(300).chain([container]).filter_map(|seen| {
        let is_view = |it: &At| {
            matches!(it.builtin(), Some("enumerate" | "zip" | "len" | "range" | "iter"))
                || it.builtin_method().is_some_and(|it| matches!(it.1, "items" | "keys" | "values"))
                || *it.role() == Role::Callee
        };
        std::iter::successors(Some(seen), |it| it.user().filter(is_view))
            .take(4)
            .find(|it| *it.role() == Role::Iterable)
    });
    loops.filter(|it| it.node().parent().is_some_and(|it| it.kind == Kind::For)).find_map(
        |iterable| {
            let statement = iterable.node().statement();
            let end = iterable
                .frame()
                .after(iterable)
                .find(|it| !statement.holds(it.node()) || it.node() == statement)
                .map_or(u32::MAX, |it| it.id);
            let resizes = |it: &At| {
                it.node().statement().kind == Kind::Delete
                    || matches!(it.kind(), Kind::Augmented(_))
                    || it.builtin_method().is_some_and(|it| !matches!(it.1, "sort" | "reverse"))
                    || container.value().container() == Some(Container::Dict)
                        && at.question().raised("RuntimeError")
            };
            let change = life
                .changes()
                .filter(|it| iterable.id < it.id && it.id < end && it.id <= at.question().id)
                .find(resizes)?;
            let goes_on = iterable
                .frame()
                .after(change)
                .take_while(|it| it.id <= end)
                .all(|it| *it.kind() != Kind::Break && it.moment() != Moment::Returned);
            require(goes_on)?;
            let removes = change
                .method()
                .is_none_or(|it| matches!(it.1, "remove" | "pop" | "clear" | "popleft"))
                && !matches!(change.kind(), Kind::Augmented(_));
            let effect = match container.value().container()? {
                Container::List if iterable.builtin() == Some("range") => {
                    "The range was worked out once, from the old length, while the later items \
                     moved to other indexes"
                }
                Container::List if removes => {
                    "The loop goes by index, and the later items shift left into the gap, so it \
                     skips the next one"
                }
                Container::List => {
                    "The loop goes by index over the list as it now is, so it meets the added or \
                     shifted items too"
                }
                _ => {
                    "Its size must not change during iteration, so the loop raises at its next \
                     step"
                }
            };
            found!(
                Sure,
                fix = change,
                "{} changed {} while the loop on {} was iterating over it. {effect}. Loop over a \
                 copy, or build a new one.",
                the_change(change),
                container.code(),
                iterable.line()
            )
        },
    )
}
