//! A method that changes its object in place returns None.
//!
//! ```python
//! names = ["b", "a"]
//! names = names.sort()
//! print(names)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(
        at.result()?.is_none()
            && at.user().is_some()
            && *at.kind() == Kind::Call
            && at.source().is_none(),
    )?;
    let what = format!("{} ({})", at.code(), at.line());
    if at.builtin() == Some("print") {
        return found!(
            Sure,
            "`print` only writes its text out, and returns None. That is the value of {what}."
        );
    }
    let changes = |it: &At| it.life().is_some_and(|life| life.changes().any(|change| change == at));
    let name = at.callee()?.name()?;
    let changed = at.method().map(|it| it.0).into_iter().chain(at.arguments()).find(changes).or(at
        .argument(0)
        .filter(|_| at.library("random") == Some("shuffle") || name == "shuffle"));
    let changed = changed
        .or(at.method().map(|it| it.0).filter(|_| at.keyword("inplace").is_some()))
        .filter(|_| !at.takes_out() && name != "setdefault")?;
    let instead = match name {
        "sort" => " `sorted` gives a new list.",
        "reverse" => " `reversed` gives the items in reverse.",
        _ => "",
    };
    found!(
        Sure,
        "`{name}` changes {} in place and returns None, so None is the value of {what}.{instead}",
        changed.code()
    )
}
