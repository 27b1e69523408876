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
        // An error that does not name its type may have come from one of its items.
        _ if it.error().is_some() => it.message().contains(made.value().type_name()),
        _ if it.moment() == Moment::Returned => is_called_directly(it.frame()),
        Kind::Subscript if it.moment() == Moment::Stored => {
            it.node().child(Role::Key).is_none_or(|it| it.kind != Kind::Slice)
                && !it.object().is_some_and(is_handed_over)
        }
        _ if it.moment() != Moment::Evaluated => {
            *it.role() != Role::Element && it.moment() != Moment::Yielded
        }
        Kind::Call => match it.builtin_method() {
            Some((list, "append")) => !is_handed_over(list),
            _ => is_followed(it),
        },
        Kind::Display(_) => !is_handed_over(it),
        Kind::Compare(_) => !it.node().is_membership(),
        kind => matches!(kind, Kind::FormattedString | Kind::Not),
    };
    let is_harmless = |seen: At| {
        let is_iterated = *seen.role() == Role::Iterable || seen.node().has_parent(Kind::Starred);
        !is_iterated && seen.operation().is_none_or(leaves_items)
    };
    reads(made).all(is_harmless)
}

/// The expressions that gave its object, up to the question.
fn reads(at: At) -> impl Iterator<Item = At> {
    let sightings = at.life().into_iter().flat_map(move |it| it.sightings_before(at.question()));
    sightings.filter(|it| it.result().is_some())
}

/// Whether a call is sure to iterate over nothing out of sight.
fn is_followed(call: At) -> bool {
    matches!(call.builtin(), Some("print" | "str" | "len")) || call.called().is_some()
}

/// Whether a container went to code that is not watched, which may have used what it holds.
fn is_handed_over(container: At) -> bool {
    let is_passed = |it: &At| {
        matches!(it.role(), Role::Argument | Role::Keyword(_))
            || it.node().has_parent(Kind::Starred)
    };
    let mut calls = reads(container).filter(is_passed).filter_map(At::operation);
    calls.any(|it| it.error().is_none() && !is_followed(it))
}

/// Whether its result goes to a watched expression, and not to a built-in or a library.
fn is_called_directly(frame: Frame) -> bool {
    frame.made_by().is_some_and(|it| {
        it.source().is_some_and(|it| it.frame() == frame) || it.called() == Some(frame)
    })
}
