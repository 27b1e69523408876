//! An iterator gives each item once. What one loop or call has taken, the next does not get.
//!
//! ```python
//! scores = map(int, "8 9 10".split())
//! total = sum(scores)
//! print(list(scores))
//! ```

use crate::causes::prelude::*;

/// The built-ins that take items from their argument.
const TAKERS: &str = "list tuple set frozenset dict sorted sum min max any all \
next deque Counter join extend read readline readlines \
reduce writerows update";

pub(super) fn at_event(at: At) -> Option<Finding> {
    let life = at
        .life()
        .filter(|_| at.result().and_then(Value::class).is_some_and(|it| it.has("__next__")))?;
    let taken_by = |seen: At<'_>| {
        let user = seen
            .user()
            .and_then(|it| if *it.role() == Role::Callee { it.user() } else { Some(it) });
        let user = user.filter(|it| it.moment() != Moment::Bound || *seen.role() == Role::Iterable);
        let wraps = |it: &At| {
            it.result().and_then(Value::class).is_some_and(|it| it.has("__next__"))
                && it.life() != Some(life)
        };
        let takes = |it: &At| {
            it.callee()
                .and_then(At::name)
                .is_some_and(|name| TAKERS.split(' ').any(|it| it == name))
                && it.called().is_none()
                || matches!(it.kind(), Kind::Compare(links) if matches!(links[0], Relation::In | Relation::NotIn))
        };
        let is_spread = seen.node().parent().is_some_and(|it| it.kind == Kind::Starred);
        (*seen.role() == Role::Iterable)
            .then_some(seen)
            .or(user.filter(|it| takes(it) || is_spread || wraps(it)))
            .map(|it| it.id)
    };
    let now = at.run.at(taken_by(at)?);
    let is_rewind = |it: &At| it.user().and_then(At::name) == Some("seek");
    let mut earlier = life
        .sightings_before(at)
        .take(200)
        .take_while(|it| !is_rewind(it))
        .filter(|it| it.result().is_some());
    let taker = earlier.find_map(|it| {
        taken_by(it).map(|id| at.run.at(id)).filter(|it| {
            it.id < at.id
                || it.id == now.id && *it != now
                || *it == now && *now.kind() == Kind::Call
        })
    });
    let wrote = life
        .sightings_before(at)
        .take(50)
        .take_while(|it| !is_rewind(it))
        .filter_map(At::user)
        .find(|it| it.name() == Some("write"));
    if let Some(write) = wrote.filter(|_| taker.is_none()) {
        return found!(
            Sure,
            fix = write,
            "A file is read from its current position, and the write on {} left that at the end. \
             `seek(0)` goes back to the start.",
            write.line()
        );
    }
    let taker = taker?;
    let is_step =
        |it: At| it.callee().and_then(At::name).is_some_and(|it| matches!(it, "next" | "readline"));
    let is_empty = now.value().length() == Some(0)
        || now.error().is_some()
        || now.value().truth() == Some(false)
            && *now.kind() != Kind::Name(at.node().variable()?.clone())
        || now == at && at.rounds().next().is_none();
    require(!(is_step(taker) && is_step(now) && !is_empty))?;
    let who = match taker.role() {
        Role::Iterable => format!("The loop on {}", taker.line()),
        _ => format!("{} ({})", taker.code(), taker.line()),
    };
    let is_whole = matches!(
        taker.callee().and_then(At::name),
        Some(
            "list"
                | "tuple"
                | "set"
                | "dict"
                | "sorted"
                | "sum"
                | "min"
                | "max"
                | "join"
                | "read"
                | "readlines"
        )
    ) || taker.loop_end().is_some() && is_empty;
    let fate = if is_whole {
        "had already used it up, so it was exhausted, with no items left"
    } else if taker.life() != Some(life)
        && taker.value().class().is_some_and(|it| it.has("__next__"))
    {
        "draws on the same iterator, and whatever it has consumed is gone here"
    } else {
        "had already consumed items from it, so those are gone"
    };
    let kind = if at.value().class()?.has("read") {
        "a file, which is read on from its current position".to_owned()
    } else {
        format!("{}, an iterator that gives each item only once", at.a_type())
    };
    let own = at
        .value()
        .class()?
        .method("__iter__")
        .map(|_| " Its `__iter__` returns itself, so a new loop does not start afresh.")
        .unwrap_or_default();
    found!(
        if is_whole || is_empty { Sure } else { Likely },
        fix = taker,
        "{} is {kind}. {who} {fate}.{own}",
        at.code()
    )
}
