//! `zip` stops at the end of its shortest input, and says nothing.
//!
//! ```python
//! print(dict(zip(["a", "b", "c"], [1, 2])))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.builtin() == Some("zip") && at.keyword("strict").is_none())?;
    // A list is zipped with a slice of itself to pair neighbours.
    require(
        at.arguments()
            .all(|it| it.origin().operand(Role::Key).is_none_or(|it| *it.kind() != Kind::Slice)),
    )?;
    let sized = at.arguments().filter_map(|it| Some((it, it.value().length()?)));
    let (short, few) = sized.clone().min_by_key(|it| it.1)?;
    let (long, many) = sized.max_by_key(|it| it.1).filter(|it| it.1 > few)?;
    found!(
        Sure,
        "{} stops silently at its shortest input. {short} has {}, so the rest of the {many} in \
         {long} is dropped. `strict=True` raises instead.",
        at.cited(),
        counted(few, "item")
    )
}
