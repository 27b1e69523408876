//! Without `__iter__` or `__contains__`, a loop or `in` calls `__getitem__` with 0, 1, 2 and so on.
//!
//! ```python
//! class Settings:
//!     def __getitem__(self, key): return {"debug": True}[key]
//! print("debug" in Settings())
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let frame = at.frame();
    require(
        frame.name() == "__getitem__" && (at.error().is_some() || at.moment() == Moment::Returned),
    )?;
    let (user, class) = (frame.made_by()?, frame.instance()?.value().class()?);
    require(!class.has("__iter__") && frame.parameters().nth(1)?.value().is_a("int"))?;
    let is_search = user.node().is_membership() && !class.has("__contains__");
    let is_loop = user.operand(Role::Iterable).is_some()
        || matches!(user.builtin(), Some("list" | "tuple" | "set" | "sorted" | "sum"));
    // These choose the indexes themselves.
    let indexes = |it: At| {
        it.builtin() == Some("reversed")
            || it.library("operator") == Some("itemgetter")
            || it.name() == Some("__getitem__")
    };
    let sources = user.operands().take(10).map(At::origin);
    require(!sources.flat_map(|it| it.operands().take(10).chain([it])).any(indexes))?;
    let certainty = match at.error() {
        _ if !is_search && !is_loop => return None,
        Some(error) if !error.is_a("IndexError") => Sure,
        _ if class.has("__len__") => Background,
        _ => Likely,
    };
    found!(
        certainty,
        fix = frame.place(),
        "`{}` has no {}`__iter__`, so {} fell back to iterating by index: it calls `__getitem__` \
         with 0, 1, 2 and so on, until an IndexError.",
        class.name,
        when(is_search, "`__contains__` or "),
        user.line()
    )
}
