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
    require(at.result()?.has("seek") && super::taking::taker(at)?.0.error().is_none())?;
    let uses = at.life()?.sightings_before(at).take(50).filter_map(At::user);
    let write = uses
        .take_while(|it| it.name() != Some("seek"))
        .find(|it| matches!(it.name(), Some("write" | "writelines")))?;
    found!(
        Sure,
        fix = write,
        "A file is read from its current position, and the write on {} left that at the end of \
         what it wrote. `seek(0)` goes back to the start.",
        write.line()
    )
}
