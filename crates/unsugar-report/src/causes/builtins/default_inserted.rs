//! Reading a missing key of a `defaultdict` adds it. `get` and `in` do not.
//!
//! ```python
//! from collections import defaultdict
//! visits = defaultdict(int)
//! if visits["Zoe"] > 5: pass
//! print(len(visits))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (mapping, _) =
        at.pair().filter(|it| *at.kind() == Kind::Subscript && it.0.value().has("__missing__"))?;
    let has_added = mapping.life()?.changes_before(at.run.at(at.id + 1)).next() == Some(at);
    let is_filled = at.node().is_target() || at.life().is_some_and(|it| it.changes().len() > 0);
    require(at.result().is_some() && has_added && !is_filled)?;
    found!(
        Sure,
        "{mapping} is {}, so merely reading the missing key in {} called its `__missing__`, which \
         inserted that key with the default, {}. `get` and `in` add nothing.",
        mapping.a_type(),
        at.cited(),
        at.shown()
    )
}
