//! A file is read from its current position, which a write leaves after what it wrote.
//!
//! ```python
//! import io
//! log = io.StringIO()
//! log.write("started")
//! print(log.read())
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.result()?.has("seek"))?;
    let found_nothing = |it: &Value| matches!(it.type_name(), "JSONDecodeError" | "EOFError");
    require(super::taking::taker(at)?.0.error().is_none_or(found_nothing))?;
    let uses = at.life()?.sightings_before(at).take(50).filter_map(At::user);
    let write = uses.take_while(|it| it.name() != Some("seek")).find_map(|it| write_by(it, at))?;
    found!(
        Sure,
        fix = write,
        "A file is read from its current position, and the write on {} left that at the end of \
         what it wrote. `seek(0)` goes back to the start.",
        write.line()
    )
}

/// The write that a use of a file led to, before `read`.
fn write_by<'t>(user: At<'t>, read: At) -> Option<At<'t>> {
    if matches!(user.library("csv"), Some("writer" | "DictWriter")) {
        let mut uses = user.life()?.sightings_before(read).take(50).filter_map(At::user);
        return uses.find(|it| it.name().is_some_and(|it| it.starts_with("write")));
    }
    let writes = matches!(user.name(), Some("write" | "writelines"))
        || user.library("json").or(user.library("pickle")) == Some("dump")
        || user.builtin() == Some("print")
            && user.keyword("file").and_then(At::life) == read.life();
    writes.then_some(user)
}
