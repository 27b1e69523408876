//! `&` and `|` evaluate both sides. Only `and` and `or` stop early.
//!
//! ```python
//! names = []
//! print((len(names) > 0) & (names[0] == "a"))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.error().is_some() && at == at.question())?;
    let right = at.node().outwards().find(|it| {
        it.parent().is_some_and(|whole| {
            matches!(whole.kind, Kind::Binary(Arithmetic::And | Arithmetic::Or) | Kind::Display(_))
                && whole.id + 1 != it.id
        })
    })?;
    let whole = right.parent()?;
    let left = at.earlier(whole.children().next()?).next()?;
    let (what, word) = match (&whole.kind, left.value().as_bool()?) {
        (Kind::Binary(Arithmetic::And), false) => ("`&` does", "and"),
        (Kind::Binary(Arithmetic::Or), true) => ("`|` does", "or"),
        (Kind::Display(_), truth) if whole.role == Role::Argument => {
            ("A list for `all` or `any` is built first, and does", if truth { "or" } else { "and" })
        }
        _ => return None,
    };
    found!(
        Sure,
        "{what} not short-circuit: {} was evaluated although {} had already given {}. `{word}` \
         would have stopped there.",
        code(right.text()),
        left.code(),
        left.shown()
    )
}
