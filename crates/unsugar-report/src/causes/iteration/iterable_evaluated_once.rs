//! A `for` loop evaluates what follows `in` once, before its first round.
//!
//! ```python
//! rounds = 2
//! for turn in range(rounds):
//!     rounds = 5
//!     print(turn)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let whole =
        at.node().parent().filter(|it| it.kind == Kind::For && *at.role() == Role::Iterable)?;
    let body = whole.child(Role::Body)?;
    let reads = at.arguments().filter(|_| at.builtin() == Some("range")).chain([at]);
    let mut reads = reads.filter(|it| it.is_read());
    let (read, rebinding) = reads.find_map(|read| {
        let mut later = at.frame().after(at).take(300).take_while(|it| whole.holds(it.node()));
        Some((read, later.find(|it| it.moment() == Moment::Bound && it.is_same_variable(read))?))
    })?;
    require(body.holds(rebinding.node()) && !rebinding.value().is_same(read.value()))?;
    found!(
        Likely,
        fix = at,
        "The loop on {} evaluated {at} once, before its first round, when {read} was {}. So \
         rebinding {read} ({}) did not change what it goes over. A `while` loop tests afresh.",
        at.line(),
        read.shown(),
        rebinding.line()
    )
}
