//! An assignment goes to a name that is nearly the one which is read, and that nothing reads.
//!
//! ```python
//! total = 0
//! for price in (3, 4):
//!     totl = total + price
//! print(total)
//! ```

use crate::causes::objects::sharing::still;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let binding = at.binding().filter(|_| at.is_read())?;
    let is_unread = |it: &At| {
        it.moment() == Moment::Bound && it.user().is_none() && it.node().has_parent(Kind::Assign)
    };
    let is_slip = |name: &str| {
        at.run.named(name).all(Syntax::is_target) && nearest(at.node().text(), [name]).is_some()
    };
    let since = at.frame().before(at).take(500).take_while(|it| it.id > binding.id);
    let slip = since.filter(is_unread).find(|it| it.name().is_some_and(is_slip))?;
    let is_alike = at.value().is_none() || slip.value().container() == at.value().container();
    require(is_alike && !super::reads_unnamed(slip.frame().node()))?;
    found!(
        Sure,
        fix = slip,
        "{} creates a new variable, {slip}, which is never read. It looks like a misspelling of \
         {at}, which {}.",
        slip.cited(),
        still(at)
    )
}
