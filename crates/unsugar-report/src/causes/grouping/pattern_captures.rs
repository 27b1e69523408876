//! A bare name in a `case` is not compared with. It matches anything, and is assigned the subject.
//!
//! ```python
//! NOT_FOUND = 404
//! match 500:
//!     case NOT_FOUND:
//!         print("no such page")
//! ```

use crate::causes::prelude::*;
use unsugar_record::outline::Pattern;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let case = at.node().statement();
    require(case.kind == Kind::Case && matches!(at.moment(), Moment::Reached | Moment::Bound))?;
    let bound = at
        .frame()
        .after(at)
        .take(8)
        .chain([at])
        .filter(|it| it.moment() == Moment::Bound && it.node().statement() == case);
    let is_taken = |name: Syntax| {
        let is_elsewhere = |other: &Syntax| {
            other.is_target()
                && other.variable().is_some()
                && other.statement().kind != Kind::Case
                && other.id < name.id
        };
        let sees = |other: &Syntax| {
            std::ptr::eq(other.outline, name.outline)
                && (other.scope == 0 || other.scope == name.scope)
        };
        name.variable().is_some_and(|it| {
            it.is_builtin
                && name.parent().is_some_and(|it| it.kind == Kind::Pattern(Pattern::Capture))
        }) || at.run.named(name.text()).filter(sees).any(|it| is_elsewhere(&it))
    };
    let capture = bound.into_iter().find(|it| is_taken(it.node()))?;
    found!(
        Sure,
        fix = capture,
        "{} in the `case` on {} is a capture pattern: a bare name matches anything, and is not \
         compared. It was assigned {}. Only a dotted name or a literal is compared, and a class \
         needs `()`.",
        capture.code(),
        capture.line(),
        capture.shown()
    )
}
