//! Whatever takes an iterable takes a string as its characters: `extend`, `set`, `join`.
//!
//! ```python
//! tags = ["new"]
//! tags.extend("sale")
//! print(tags)
//! ```

use crate::causes::comparison::difference::search;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let is_word = |it: &At| it.value().is_a("str") && it.value().length() > Some(1);
    let text = at
        .argument(0)
        .or(assigned_to_slice(at))
        .filter(is_word)
        .filter(|_| at.error().is_none())?;
    let (certainty, advice) = match (at.method(), at.builtin()) {
        (Some((receiver, "extend" | "update")), _) if receiver.value().container().is_some() => {
            (Sure, "To add it whole, put it in a list")
        }
        (Some((separator, "join")), _)
            if separator.value().is_a("str") && separator.value().length() > Some(0) =>
        {
            (Likely, "The separator goes before the dot, and a list in the parentheses")
        }
        _ if at.library("collections") == Some("Counter")
            && text.value().as_text().is_some_and(|it| it.trim().contains(' ')) =>
        {
            (Possible, "`split()` gives its words")
        }
        (_, Some("list" | "set" | "tuple" | "frozenset" | "deque")) => {
            // The letters of a word are often just what is wanted.
            let uses = at.life()?.sightings().take(50).filter_map(At::user);
            let mut others =
                uses.filter_map(|it| search(it).map(|it| it.0).or(it.user()?.argument(0)));
            let certainty = if others.any(|it| is_word(&it)) {
                Sure
            } else {
                at.is_prominent().then_some(Background)?
            };
            (certainty, "To hold it whole, put it in a list")
        }
        _ => (assigned_to_slice(at).map(|_| Sure)?, "To store it whole, put it in a list"),
    };
    found!(
        certainty,
        "{} iterates over the string {}, and a string gives its characters, so it took them one \
         by one. {advice}.",
        at.cited(),
        text.shown()
    )
}

fn assigned_to_slice(at: At) -> Option<At> {
    require(at.moment() == Moment::Stored && *at.operand(Role::Key)?.kind() == Kind::Slice)?;
    at.operand(Role::Value).filter(|_| at.object().is_some_and(|it| it.value().is_a("list")))
}
