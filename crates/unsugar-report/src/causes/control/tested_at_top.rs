//! A `while` loop tests its condition only between rounds, and not the moment that it changes.
//!
//! ```python
//! typed, kept, word = iter(["tea", "stop"]), [], ""
//! while word != "stop":
//!     word = next(typed)
//!     kept.append(word)
//! print(kept)
//! ```

use crate::causes::prelude::*;

/// At a read, in the last round, of the value that then ended the loop.
pub(super) fn at_event(at: At) -> Option<Finding> {
    let binding = at.binding().filter(|it| at.is_read() && it.frame() == at.frame())?;
    let whole = at.node().loops().find(|it| it.kind == Kind::While && it.holds(binding.node()))?;
    let test = whole.child(Role::Test)?;
    require(at.earlier(test).next()?.id < binding.id && at.statement() != binding.statement())?;
    let later = at.frame().after(at).take(200);
    let ending = later.into_iter().find(|it| it.node() == test && it.truth().is_some())?;
    let comparison = ending.operands().next().filter(|_| ending.truth() == Some(false))?;
    comparison.operands().find(|it| it.binding() == Some(binding))?;
    let is_sentinel = comparison.relation() == Some(Relation::Rich(Comparison::Ne));
    found!(
        if is_sentinel && at.is_prominent() { Likely } else { Background },
        fix = binding,
        "A `while` condition is tested only at the top of each round. {} gave {at} the value that \
         ends the loop, {}, but the rest of the body, with {}, still ran with it before {} was \
         checked again.",
        binding.cited(),
        at.shown(),
        at.line(),
        ending.cited()
    )
}
