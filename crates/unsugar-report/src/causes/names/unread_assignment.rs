//! An assignment goes to a name that is nearly the one which is read, and that nothing reads.
//!
//! ```python
//! total = 0
//! for price in (3, 4):
//!     totl = total + price
//! print(total)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (node, binding) = (at.node(), at.binding().filter(|_| at.is_read())?);
    let is_slip = |it: &At| {
        let name = it.node().variable().filter(|_| {
            it.moment() == Moment::Bound
                && it.node().statement().kind == Kind::Assign
                && *it.role() == Role::Target
        });
        name.is_some_and(|name| {
            nearest(node.text(), [&*name.name]).is_some()
                && at.run.named(&name.name).all(Syntax::is_target)
        })
    };
    let slip = at.frame().before(at).take(500).take_while(|it| it.id > binding.id).find(is_slip)?;
    found!(
        Sure,
        fix = slip,
        "{} ({}) creates a new variable, {}, which is never read. It looks like a misspelling of \
         {}, which is still {}.",
        code(slip.node().statement().text()),
        slip.line(),
        slip.code(),
        at.code(),
        at.shown()
    )
}
