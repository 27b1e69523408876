//! A call, or a read of a property, runs its code again each time that it is written.
//!
//! ```python
//! queue = [1, 2, 3]
//! def take(): return queue.pop()
//! if take() == 3: print(take())
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.result().is_some() && at.is_prominent() && at.operands().len() == 1)?;
    let function = at.callbacks().next_back()?.frame();
    let is_twin = |it: &At| {
        it.result().is_some() && it.node() != at.node() && it.node().text() == at.node().text()
    };
    let twin = at.frame().before(at).take(40).find(is_twin)?;
    let changes_something = |it: At| it.is_effect() || it.takes_out();
    let first = twin.callbacks().next_back().filter(|it| it.frame().node() == function.node())?;
    require(at.called_class().is_none() && !twin.value().is_same(at.value()))?;
    require(first.frame().events().take(200).any(changes_something))?;
    let is_tested = twin.node().outwards().any(|it| it.role == Role::Test);
    let is_property = at.attribute().is_some();
    require(is_tested || is_property)?;
    found!(
        Likely,
        fix = twin,
        "{at} {}runs {} again each time it is evaluated, side effects and all. It gave {} on {}, \
         and {} the second time. Keep the result in a variable.",
        if is_property { "is a property, which " } else { "" },
        function.cited(),
        twin.shown(),
        twin.line(),
        at.shown()
    )
}
