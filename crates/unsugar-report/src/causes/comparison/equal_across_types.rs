//! Some values of different types are equal: True, 1 and 1.0, two named tuples, two `IntEnum`s.
//!
//! ```python
//! print([0, 1, 2].count(False))
//! ```

use super::difference::{are_equal, search};
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    found_in_search(at).or_else(|| by_their_base(at))
}

fn found_in_search(at: At) -> Option<Finding> {
    let (item, container, _) = search(at).filter(|_| at.result().is_some())?;
    let sought = item.value();
    let is_twin = |it: &&Value| it.is_a("bool") != sought.is_a("bool") && are_equal(it, sought);
    // Only `count` goes on after the first match.
    let is_counted = at.builtin_name() == Some("count");
    let mut matches = container.value().elements().filter(|it| are_equal(it, sought));
    let twin = if is_counted { matches.find(is_twin) } else { matches.next().filter(is_twin) }?;
    found!(
        Sure,
        "`bool` is a subclass of `int`, so {} equals {}, and has the same hash. {} goes by \
         equality, and takes the one for the other.",
        item.shown(),
        at.show(twin),
        at.cited()
    )
}

fn by_their_base(at: At) -> Option<Finding> {
    require(at.relation()? == Relation::Rich(Comparison::Eq) && at.result()?.as_bool()?)?;
    let (left, right) = at.pair().filter(|_| at.callbacks().len() == 0)?;
    let (one, other) = left.value().class().zip(right.value().class())?;
    require(!one.extends(other) && !other.extends(one))?;
    let base = one.first_of(&["__eq__"]).filter(|it| it.is_builtin && other.extends(it))?;
    found!(
        Likely,
        "{} and {} are of different classes, but both are subclasses of `{}`, whose `==` compares \
         only their values. It ignores the class, and any names.",
        left.with_value(),
        right.with_value(),
        base.name
    )
}
