//! Calling a generator function or an `async def` runs none of its body.
//!
//! ```python
//! sent = []
//! def remind(names):
//!     for name in names:
//!         yield sent.append(name)
//! remind(["Pia"])
//! print(len(sent))
//! ```

use crate::causes::prelude::*;

pub(super) fn nearby(at: At, question: At) -> Option<Finding> {
    let life = at.life().filter(|it| it.born() == at && at.result().is_some())?;
    let what = format!("{} ({})", at.code(), at.line());
    if matches!(at.builtin(), Some("map" | "filter")) {
        let is_unused =
            at.is_dropped() || life.sightings().all(|it| it.result().is_none() || it == at);
        return found!(
            Sure,
            "{what} is lazy: it only makes an iterator, and calls the function for an item when \
             something consumes that. Nothing did, so it never ran."
        )
        .filter(|_| is_unused);
    }
    let frame = life.frame().filter(|it| it.events().all(|it| it.id > question.id))?;
    match (frame.kind(), at.value().type_name()) {
        (ScopeKind::Generator, _) => found!(
            Sure,
            "{what} is a generator expression, which is lazy. Nothing had iterated over it, so \
             its body never ran."
        ),
        (_, "coroutine") => found!(
            Sure,
            "{} is an `async def`, so {what} only made a coroutine object. It was never awaited, \
             so its body did not run.",
            frame.title()
        ),
        _ => {
            let place = frame
                .node()
                .descendants()
                .find(|it| matches!(it.kind, Kind::Yield | Kind::YieldFrom))?;
            found!(
                Sure,
                "{} contains `yield` ({}), so {what} only made a generator. Its body runs when \
                 something iterates over it, and nothing had, so it never ran.",
                frame.title(),
                at.run.line(place)
            )
        }
    }
}

pub(super) fn at_event(at: At) -> Option<Finding> {
    let life = at.life().filter(|it| {
        it.born() == at && at.result().is_some() && (at.is_prominent() || at.is_blamed())
    })?;
    let (question, is_lazy) =
        (at.question(), at.value().class()?.has("__next__") || life.frame().is_some());
    let use_of = life.sightings().filter_map(At::user).rfind(|it| {
        it.id <= question.id
            && !matches!(it.moment(), Moment::Bound | Moment::Returned)
            && it.life() != Some(life)
    });
    let is_shown = use_of.is_none_or(|it| matches!(it.builtin(), Some("print" | "str")) || matches!(it.kind(), Kind::FormattedString | Kind::Compare(_) | Kind::Binary(_) | Kind::Attribute(_) | Kind::Subscript | Kind::Display(_)) && !matches!(it.kind(), Kind::Compare(links) if matches!(links[0], Relation::In | Relation::NotIn)) || it.truth().is_some() || it.builtin_method().is_some_and(|it| it.1 == "append"));
    require(
        is_lazy
            && is_shown
            && !at.value().class()?.has("read")
            && life.sightings().all(|it| *it.role() != Role::Iterable),
    )?;
    nearby(at, question).or_else(|| {
        found!(
            Sure,
            "{} ({}) gives a lazy iterator object, not a list, and this is that object itself. \
             `list(…)` collects its items.",
            at.code(),
            at.line()
        )
        .filter(|_| life.frame().is_none())
    })
}
