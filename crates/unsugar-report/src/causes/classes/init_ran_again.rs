//! `__init__` runs on whatever instance `__new__` returns, and as often as it is called.
//!
//! ```python
//! class Cache:
//!     only = None
//!     def __new__(cls):
//!         cls.only = cls.only or super().__new__(cls)
//!         return cls.only
//!     def __init__(self): self.hits = 0
//! Cache().hits = 5
//! print(Cache().hits)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let init = Some(at.frame()).filter(|it| it.name() == "__init__" && at.is_effect())?;
    let mut earlier = init.instance()?.life()?.methods_before(init.first());
    let before = earlier.find(|it| it.node() == init.node())?;
    let (first, call) = (before.made_by()?, init.made_by()?);
    let methods = init.instance()?.life()?.methods_before(at.question());
    let runs = methods.filter(|it| it.node() == init.node()).count();
    let is_repeat = before.events().any(|it| it.node() == at.node());
    let rule = match call.entered("__new__") {
        Some(_) => {
            "`__new__` returned the existing object, and Python calls `__init__` on whatever \
             instance that returns."
        }
        None if call.frame().name() == "__init__" && first.frame().name() == "__init__" => {
            "Where several classes share a base, `super().__init__()` in each runs it only once, \
             by the MRO."
        }
        None => "It sets the instance up afresh each time.",
    };
    found!(
        Sure,
        fix = call.entered("__new__").map_or(call.place(), |_| init.place()),
        "{} ran {} on the same instance: for {}, and again for {}, which {} {}. {rule}",
        init.cited(),
        if runs > 2 { "several times" } else { "twice" },
        first.cited(),
        call.cited(),
        if is_repeat { "repeated" } else { "ran" },
        at.cited()
    )
}
