//! A value always differs from one of two others, and never equals both.
//!
//! ```python
//! answer = "y"
//! if answer != "y" or answer != "n":
//!     print("type y or n")
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (comparison, verdict) = match at.kind() {
        Kind::Or => (
            Comparison::Ne,
            "always true: any value differs from at least one of them. `and`, or `not in`, was \
             probably meant",
        ),
        Kind::And => {
            (Comparison::Eq, "never true: no value equals both. `or`, or `in`, was probably meant")
        }
        _ => return None,
    };
    let tests = at.node().children().filter(|it| it.relation() == Some(Relation::Rich(comparison)));
    let mut sides = tests.filter_map(|it| {
        it.children().next().zip(it.children().last().filter(|it| it.is_constant))
    });
    let ((subject, first), (other, second)) = sides.next().zip(sides.next())?;
    require(
        subject.text() == other.text()
            && first.text() != second.text()
            && subject.kind != Kind::Call,
    )?;
    require(at.value().as_bool()? == (*at.kind() == Kind::Or))?;
    found!(
        Sure,
        "{} compares {} with two different values, so it is {verdict}.",
        at.cited(),
        code(subject.text())
    )
}
