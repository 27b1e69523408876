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
    let between = life.sightings_before(at).take_while(|it| it.id > earlier.id);
    let mut uses = between.filter(|it| it.frame() != at.frame()).peekable();
    // What is not seen at all went to a built-in, such as `list`.
    require(uses.peek().is_none() || uses.any(may_keep))?;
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

/// Whether a use of an item assigns it, puts it in a container, or hands it to a library.
fn may_keep(item: At) -> bool {
    let keeps = |call: At| {
        call.called().is_none()
            && call.builtin().is_none()
            && call.method().is_none_or(|it| !is_immutable(it.0.value()))
    };
    match item.role() {
        Role::Element | Role::Value => item.result().is_some(),
        Role::Argument | Role::Keyword(_) => item.operation().is_some_and(keeps),
        _ => item.moment() == Moment::Yielded,
    }
}
