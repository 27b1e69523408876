//! A loop walks the container itself, not a copy. Removing an item makes it skip the next.
//!
//! ```python
//! numbers = [1, 2, 2, 3]
//! for number in numbers:
//!     if number == 2:
//!         numbers.remove(number)
//! print(numbers)
//! ```

use super::taking::walked;
use crate::causes::objects::sharing::keeps_keys;
use crate::causes::prelude::*;

/// How many of a container's first and latest changes are looked at, and of a loop's rounds.
const MOST_CHANGES: usize = 6;
const MOST_ROUNDS: usize = 1000;

pub(super) fn at_event(at: At) -> Option<Finding> {
    first_of(at, &[changed, key_added])
}

fn changed(at: At) -> Option<Finding> {
    let container = at.builtin_method().map_or(at, |it| it.0);
    require(container.result()?.container().is_some() && container.name().is_some())?;
    let life = container.life()?;
    let first = life.changes().take(MOST_CHANGES).filter(|it| it.id <= at.question().id);
    let mut changes = first.chain(life.changes_before(at.question()).take(MOST_CHANGES));
    changes.find_map(|change| {
        let mut loops = loops_under_way(change);
        let (iterable, read) = loops.find_map(|it| {
            Some((it, walked(it).into_iter().find(|it| it.life() == Some(life))?))
        })?;
        let (certainty, effect) = effect(change, iterable, read)?;
        found!(
            certainty,
            fix = change,
            "{} changed {read} while the loop on {} was iterating over {}. {effect}. Loop over a \
             copy, or build a new one.",
            change.cited(),
            iterable.line(),
            if iterable.builtin() == Some("range") { "its indexes" } else { "it" }
        )
    })
}

/// A lookup that adds a key is known to be a change only once the dict is seen again.
fn key_added(at: At) -> Option<Finding> {
    require(at.raised("RuntimeError") && at.message().contains("changed size"))?;
    let whole = at.node().around().find_map(|it| it.child(Role::Iterable))?;
    let iterable = at.earlier(whole).find(|it| it.result().is_some())?;
    let [dict] = walked(iterable)[..] else { return None };
    let last = dict.life()?.sightings_before(at).next()?;
    require(last.id > iterable.id && last.value().length() == dict.value().length())?;
    let lookup = last.user().filter(|it| it.object() == Some(last))?;
    let change = match lookup.name() {
        Some("setdefault") => lookup.operation()?,
        None if lookup.result().is_some() && last.value().has("__missing__") => lookup,
        _ => return None,
    };
    found!(
        Sure,
        fix = change,
        "{} added a missing key to {dict} while the loop on {} was iterating over it. Its size \
         must not change during iteration, so the loop raised at its next step. Loop over a copy.",
        change.cited(),
        iterable.line()
    )
}

/// Whether a change removed an item that the loop had not come to, which makes it skip no other.
fn removes_ahead(change: At, iterable: At) -> Option<bool> {
    let index = match (change.builtin_method(), change.argument(0).or(change.operand(Role::Key))) {
        (Some((list, "remove")), Some(item)) => {
            let may_equal = |it: &Value| {
                let is_plain = it.object().is_none() && it.type_name() == item.value().type_name();
                !is_plain || it.is_same(item.value())
            };
            list.value().elements().position(may_equal)?
        }
        (_, Some(key)) => match *key.value() {
            Value::Int(index) => index.try_into().ok()?,
            _ => return None,
        },
        _ => return None,
    };
    Some(index >= iterable.rounds().take(MOST_ROUNDS).take_while(|it| it.id < change.id).count())
}

/// The iterables of the loops in whose rounds an event ran, in its own frame and its callers'.
fn loops_under_way(at: At) -> impl Iterator<Item = At> {
    let frames = at.frame().outwards().take(4);
    let current =
        frames.filter_map(move |it| if it == at.frame() { Some(at) } else { it.before(at).next() });
    current.flat_map(|it| {
        let comprehensions =
            it.node().around().filter(|it| it.role == Role::Element).flat_map(Syntax::following);
        let iterables =
            it.node().loops().chain(comprehensions).filter_map(|it| it.child(Role::Iterable));
        iterables.filter_map(move |iterable| it.earlier(iterable).next())
    })
}

fn effect(change: At, iterable: At, read: At) -> Option<(Certainty, &'static str)> {
    let whole = iterable.node().parent()?;
    let mut rest = iterable
        .frame()
        .after(change)
        .take(300)
        .take_while(|it| it.moment() != Moment::Ended || it.node() != whole);
    if read.value().container()? != Container::List {
        let error = rest.find(|it| it.raised("RuntimeError"))?.message();
        require(error.contains("during iteration") && !keeps_keys(change))?;
        let rule = match error.contains("size") {
            true => {
                "Its size must not change during iteration, so the loop raised at its next step"
            }
            false => "No item may be added, removed or moved during iteration, so the loop raised",
        };
        return Some((Sure, rule));
    }
    require(
        rest.take_while(|it| whole.holds(it.node()))
            .all(|it| !matches!(it.kind(), Kind::Break | Kind::Return)),
    )?;
    let method = change.builtin_method().map(|it| it.1);
    let removes = change.statement().kind == Kind::Delete
        || matches!(method, Some("remove" | "pop" | "clear"));
    let adds = matches!(method, Some("append" | "insert" | "extend"))
        || matches!(change.kind(), Kind::Augmented(_));
    let (length, rounds) = (read.value().length()?, iterable.rounds().take(MOST_ROUNDS).count());
    let cuts_end = method == Some("clear") || method == Some("pop") && change.argument(0).is_none();
    // A range whose numbers are not used only counts the rounds.
    let is_index =
        |name: &Syntax| whole.descendants().any(|it| it.kind == name.kind && it != *name);
    match iterable.builtin() {
        Some("range") if !whole.targets().iter().any(is_index) => None,
        Some("range") if cuts_end => Some((
            Sure,
            "The range was worked out once, from the old length, while the list got shorter",
        )),
        Some("range") if removes || method == Some("insert") => Some((
            Sure,
            "The range was worked out once, from the old length, while the items moved to other \
             indexes",
        )),
        Some("range") => None,
        Some("zip") if iterable.arguments().any(|it| it.value().length() == Some(rounds)) => None,
        _ if cuts_end && rounds < length => Some((
            Sure,
            "The loop goes by index over the list as it now is, so it ends early and skips the \
             removed items",
        )),
        _ if removes && rounds < length && removes_ahead(change, iterable) != Some(true) => Some((
            Sure,
            "The loop goes by index, and the later items shift left into the gap, so it skips some",
        )),
        _ if adds && rounds > length => Some((
            Likely,
            "The loop goes by index over the list as it now is, so it meets the added or shifted \
             items too",
        )),
        _ => None,
    }
}
