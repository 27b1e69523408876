//! An iterator gives each item once. What one loop or call has taken, the next does not get.
//!
//! ```python
//! scores = map(int, "8 9 10".split())
//! total = sum(scores)
//! print(list(scores))
//! ```

use super::taking::{Extent, taker};
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let class = at.result()?.class().filter(|it| it.has("__next__"))?;
    // A class may have `__next__`, and still give each loop an iterator of its own.
    let method = at.run.method(class, "__iter__");
    require(method.is_none_or(returns_instance))?;
    require(at.frame().instance().is_none_or(|it| it.life() != at.life()))?;
    let (now, extent_now) = taker(at)?;
    let is_empty = match *now.role() == Role::Iterable && now == at {
        true => at.rounds().next().is_none(),
        false => {
            now.error().is_some() || now.value().truth() == Some(false) || now.value().is_none()
        }
    };
    let is_rewind = |it: &At| it.user().and_then(At::name) == Some("seek");
    let earlier = at.life()?.sightings_before(at).take(200).take_while(|it| !is_rewind(it));
    let has_begun = |&(it, extent): &(At, Extent)| {
        extent == Extent::All
            || *it.role() != Role::Iterable
            || it.life() != at.life()
            || it.rounds().next().is_some()
    };
    let mut takers = earlier.filter(|it| it.result().is_some()).filter_map(taker).filter(has_begun);
    let Some((first, extent)) = takers.find(|it| it.0.id < at.id || it.0 == now) else {
        return group_passed(at).filter(|_| is_empty);
    };
    let is_collected = matches!(now.builtin(), Some("list" | "tuple" | "set" | "sorted"));
    let has_items = !is_empty && (now == at || is_collected || method.is_some());
    let is_around = |it: At| {
        it.frame() == first.frame() && it.node().loops().any(|it| Some(it) == first.node().parent())
    };
    let (certainty, fate) = match extent {
        _ if *first.role() == Role::Iterable && at.with_callers().any(is_around) => (
            if extent_now == Extent::All { Sure } else { Possible },
            "was still going through it, so what is consumed here is gone for that loop too",
        ),
        _ if !is_empty && method.is_some_and(starts_again) => return None,
        Extent::All if has_items => {
            (Possible, "had already consumed items from it, so those are gone")
        }
        Extent::All => (Sure, "had already used it up, so it was exhausted, with no items left"),
        Extent::One if extent_now == Extent::One && now.error().is_none() => return None,
        Extent::Shared if !is_empty => {
            (Possible, "draws on the same iterator, and what it has consumed is gone")
        }
        Extent::One if !is_empty => {
            (Possible, "had already consumed an item from it, so that is gone")
        }
        _ => (
            if is_empty { Sure } else { Likely },
            "had already consumed items from it, so those are gone",
        ),
    };
    let who = if *first.role() == Role::Iterable && first.life() == at.life() {
        format!("The loop on {}", first.line())
    } else {
        first.cited()
    };
    let kind = match class.has("read") {
        true => "a file, which is read on from its current position".to_owned(),
        false => format!("{}, an iterator that gives each item only once", at.a_type()),
    };
    let own = optional(method, |it| {
        format!(" Its `__iter__` ({}) returns itself, so all loops share it.", at.run.line(it))
    });
    found!(certainty, fix = first, "{at} is {kind}. {who} {fate}.{own}")
}

fn returns_instance(method: Syntax) -> bool {
    let instance = method.parameters().next().and_then(Syntax::name);
    method.descendants().any(|it| it.has_parent(Kind::Return) && it.name() == instance)
}

/// Whether an `__iter__` sets an attribute, as one does that goes back to the start.
fn starts_again(method: Syntax) -> bool {
    method.descendants().any(|it| it.is_target() && matches!(it.kind, Kind::Attribute(_)))
}

fn group_passed(at: At) -> Option<Finding> {
    let is_current = |it: At| {
        let groups = it.operand(Role::Iterable).filter(|it| it.value().type_name() == "groupby");
        groups.is_some() && it.statement().holds(at.node())
    };
    require(at.value().class()?.extends_from("itertools", "_grouper"))?;
    require(!at.binding().is_some_and(is_current))?;
    found!(
        Sure,
        "{at} is a group from `groupby`, which shares one iterator with it. Once `groupby` has \
         gone on, an earlier group is used up and empty. Make a list of each group as it comes."
    )
}
