//! A generator that yields one object again and again gives no copies of it.
//!
//! ```python
//! def prefixes(word):
//!     seen = []
//!     for letter in word:
//!         seen.append(letter)
//!         yield seen
//! print(list(prefixes("ab")))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.moment() == Moment::Yielded && *at.kind() == Kind::Yield && is_mutable(at.value()))?;
    let life = at.life()?;
    let earlier = life
        .sightings_before(at)
        .take(50)
        .find(|it| it.moment() == Moment::Yielded && it.frame() == at.frame())?;
    let change = life
        .changes_before(at)
        .next()
        .filter(|it| it.frame() == at.frame() && it.id > earlier.id)?;
    found!(
        Sure,
        fix = change,
        "{} yields the same {} again, not a copy, and {} changed that in place in between. So any \
         earlier item that was kept has changed too.",
        at.cited(),
        literal(at.value().type_name()),
        change.cited()
    )
    .map(|it| it.about_sharing(life))
}
