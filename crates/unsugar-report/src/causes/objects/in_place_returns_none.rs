//! A method that changes its object in place returns None.
//!
//! ```python
//! names = ["b", "a"]
//! names = names.sort()
//! print(names)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.result()?.is_none() && at.source().is_none() && !at.is_discarded())?;
    let (name, what) = (at.callee()?.name()?, at.cited());
    if at.builtin() == Some("print") {
        return found!(
            Sure,
            "`print` only writes its text out, and returns None. That is the value of {what}."
        );
    }
    let receiver = at.method().map(|it| it.0);
    let is_changed =
        |it: &At| it.life().is_some_and(|life| life.changes().rev().take(2000).any(|it| it == at));
    let shuffled = at.argument(0).filter(|_| name == "shuffle");
    let changed = shuffled
        .or(receiver.filter(|_| at.keyword("inplace").is_some()))
        .or_else(|| receiver.into_iter().chain(at.arguments()).find(is_changed))?;
    require(!at.takes_out() && name != "setdefault")?;
    let instead = match name {
        "sort" => " `sorted` gives a new list.",
        "reverse" => " `reversed` gives the items in reverse.",
        _ => "",
    };
    found!(
        Sure,
        "`{name}` changes {changed} in place and returns None, so None is the value of \
         {what}.{instead}"
    )
}
