//! Each call of a generator function makes a new generator, which starts from the top.
//!
//! ```python
//! def tickets():
//!     yield from range(100)
//! print(next(tickets()), next(tickets()))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let call = at.argument(0).filter(|_| at.builtin() == Some("next"))?;
    let (frame, function) = (call.life()?.frame()?, call.callee()?.life()?);
    require(frame.made_by() == Some(call) && call.arguments().all(|it| it.node().is_constant))?;
    let earlier = function
        .sightings_before(call.callee()?)
        .take(20)
        .filter_map(At::user)
        .find(|it| it.node().text() == call.node().text())?;
    found!(
        Likely,
        "Each call of {frame} makes a new generator, which starts from the top. So {} does not go \
         on from the one of {}. Keep one generator, and ask that each time.",
        call.cited(),
        earlier.line()
    )
}
