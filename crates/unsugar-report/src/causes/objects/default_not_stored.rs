//! `get` returns its default and does not store it. `setdefault` does both.
//!
//! ```python
//! groups = {}
//! groups.get("a", []).append("ant")
//! print(groups)
//! ```

use super::sharing::is_thrown_away;
use crate::causes::prelude::*;

pub(super) fn nearby(at: At, _: At) -> Option<Finding> {
    let (dict, default) = (at.builtin_method().filter(|it| it.1 == "get")?.0, at.argument(1)?);
    require(
        matches!(default.kind(), Kind::Display(_) | Kind::Call)
            && at.result()?.is_same(default.value()),
    )?;
    let life = at.life()?;
    let change = life.changes().next_back()?;
    require(life.born().id >= default.id && is_thrown_away(life, change))?;
    found!(
        Sure,
        "{} returned its default, a new {} that is not stored in {dict}. So what {} put into that \
         was thrown away with it. `setdefault` stores the default.",
        at.cited(),
        literal(at.value().type_name()),
        change.cited()
    )
}
