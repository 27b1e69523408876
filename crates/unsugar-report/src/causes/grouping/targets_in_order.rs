//! An assignment binds its targets from left to right, so a later one sees the earlier.
//!
//! ```python
//! index, marks = 0, [0, 0]
//! index, marks[index] = 1, 9
//! print(marks)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.moment() == Moment::Stored && at.statement().kind == Kind::Assign)?;
    let mut earlier = at.statement().targets().into_iter().take_while(|it| *it != at.node());
    let read = earlier.find_map(|target| {
        at.earlier(at.node().descendants().skip(1).find(|it| it.text() == target.text())?).next()
    })?;
    found!(
        Likely,
        "{} assigns its targets from left to right. So {read} already had its new value, {}, when \
         {at} was assigned.",
        at.cited(),
        read.shown()
    )
}
