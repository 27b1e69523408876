//! `&` and `|` evaluate both sides. Only `and` and `or` stop early.
//!
//! ```python
//! names = []
//! print((len(names) > 0) & (names[0] == "a"))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.error().is_some() && at == at.question())?;
    at.node().around().find_map(|right| {
        let whole = right.parent().filter(|it| it.id + 1 != right.id)?;
        let caller = whole.parent()?.child(Role::Callee).and_then(Syntax::name);
        let left = at.earlier(whole.children().next()?).next()?;
        let (what, word) = match (whole.kind(), caller, left.value().as_bool()?) {
            (Kind::Binary(Arithmetic::And), _, false) => ("`&` does", "and"),
            (Kind::Binary(Arithmetic::Or), _, true) => ("`|` does", "or"),
            (Kind::Display(_), Some("all"), false) => {
                ("A list for `all` is built first, and does", "and")
            }
            (Kind::Display(_), Some("any"), true) => {
                ("A list for `any` is built first, and does", "or")
            }
            _ => return None,
        };
        found!(
            Sure,
            "{what} not short-circuit: {} was evaluated although {left} had already given {}. \
             `{word}` would have stopped there.",
            code(right.text()),
            left.shown()
        )
    })
}
