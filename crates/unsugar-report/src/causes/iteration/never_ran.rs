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

use super::taking::first_yield;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.result()?.object().is_some() && (at.is_prominent() || at.is_blamed()))?;
    nearby(at, at.question()).or_else(|| {
        let class = at.value().class().filter(|it| it.is_builtin || it.module == "itertools")?;
        require(
            class.has("__next__")
                && !class.has("read")
                && at.life()?.frame().is_none()
                && at.callee().is_some()
                && at.source().is_none()
                && is_unconsumed(at),
        )?;
        found!(
            Sure,
            "{} gives a lazy iterator object, not a list, and this is that object itself. \
             `list(…)` collects its items.",
            at.cited()
        )
    })
}

pub(super) fn nearby(at: At, question: At) -> Option<Finding> {
    let life = at.life().filter(|it| it.born() == at && at.result().is_some())?;
    require(at.run.is_whole(at.id, question.id))?;
    if matches!(at.builtin(), Some("map" | "filter")) {
        require(is_unconsumed(at))?;
        return found!(
            Sure,
            "{} is lazy: it only makes an iterator, and calls the function for an item when \
             something consumes that. Nothing had, so it never ran.",
            at.cited()
        );
    }
    let frame = life.frame().filter(|it| it.before(question).next().is_none())?;
    let (what, title) = (at.cited(), frame.title());
    match first_yield(frame) {
        Some(place) => found!(
            Sure,
            "{title} contains `yield` ({}), so {what} only made a generator. Its body runs when \
             something iterates over it, and nothing had, so it never ran.",
            at.run.line(place)
        ),
        None if frame.is_function() => found!(
            Sure,
            "{title} is an `async def`, so {what} only made a coroutine object. It was never \
             awaited before this, so its body did not run."
        ),
        None if is_unconsumed(at) => found!(
            Sure,
            "{what} is a generator expression, which is lazy. Nothing had iterated over it, so its \
             body never ran."
        ),
        None => None,
    }
}

/// Whether all that was done with a new iterator, up to the question, leaves its items in it.
fn is_unconsumed(made: At) -> bool {
    let leaves_items = |it: At| match it.kind() {
        _ if it.raised("TypeError") || it.raised("AttributeError") => true,
        _ if it.moment() != Moment::Evaluated => *it.role() != Role::Element,
        Kind::Call => {
            matches!(it.builtin(), Some("print" | "str"))
                || it.called().is_some()
                || matches!(it.builtin_method(), Some((_, "append")))
        }
        Kind::Compare(_) => !it.node().is_membership(),
        kind => matches!(kind, Kind::FormattedString | Kind::Display(_) | Kind::Not),
    };
    let is_harmless = |seen: At| {
        let is_iterated = *seen.role() == Role::Iterable || seen.node().has_parent(Kind::Starred);
        !is_iterated && seen.operation().is_none_or(leaves_items)
    };
    let sightings = made.life().into_iter().flat_map(|it| it.sightings_before(made.question()));
    sightings.filter(|it| it.result().is_some()).all(is_harmless)
}
