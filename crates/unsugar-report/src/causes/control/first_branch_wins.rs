//! Only the first true branch of an `if` and its `elif`s runs.
//!
//! ```python
//! score = 95
//! if score >= 50: grade = "pass"
//! elif score >= 90: grade = "distinction"
//! print(grade)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let clause = at.node().parent().filter(|it| it.kind == Kind::If)?;
    let subject = at.operands().next()?.operands().find(|it| it.is_read());
    if at.truth() == Some(false) && clause.role != Role::Elif {
        let before =
            clause.parent()?.children().take_while(|it| *it != clause).last().filter(|it| {
                it.kind == Kind::If
                    && it.child(Role::Else).is_none()
                    && clause.child(Role::Else).is_some()
            })?;
        let first = at.earlier(before.child(Role::Test)?).next().filter(|it| {
            it.truth() == Some(true)
                && it
                    .node()
                    .descendants()
                    .any(|it| subject.is_some_and(|subject| it.text() == subject.node().text()))
        })?;
        return found!(
            Likely,
            "The `if` on {} is a separate statement, not an `elif`, so its `else` belongs to it \
             alone. That ran although the test on {} was true.",
            at.line(),
            first.line()
        );
    }
    require(at.truth() == Some(true))?;
    let (subject, value) = (subject?, subject?.value().as_number()?);
    let holds_too = |test: &Syntax| {
        let (Kind::Compare(links), [left, right]) =
            (test.kind(), &test.children().collect::<Vec<_>>()[..])
        else {
            return false;
        };
        let remainder = || {
            left.children().last()?.text().parse::<f64>().ok().filter(|_| {
                left.kind == Kind::Binary(Arithmetic::Remainder)
                    && left.children().next().is_some_and(|it| it.text() == subject.node().text())
            })
        };
        let own = if left.text() == subject.node().text() {
            Some(value)
        } else {
            remainder().map(|it| value.rem_euclid(it))
        };
        own.zip(right.text().replace('_', "").parse::<f64>().ok()).is_some_and(|(a, b)| {
            match **links {
                [Relation::Rich(Comparison::Gt | Comparison::Ge)] => {
                    a > b
                        && at.node().text().contains('>')
                        && b > 0.0
                        && at
                            .operands()
                            .next()
                            .and_then(At::pair)
                            .is_some_and(|it| it.1.value().as_number() < Some(b))
                }
                [Relation::Rich(Comparison::Lt | Comparison::Le)] => {
                    a < b
                        && at
                            .operands()
                            .next()
                            .and_then(At::pair)
                            .is_some_and(|it| it.1.value().as_number() > Some(b))
                }
                [Relation::Rich(Comparison::Eq)] => a == b,
                _ => false,
            }
        })
    };
    let later = at.skipped()?.into_iter().filter_map(|it| it.child(Role::Test)).find(holds_too)?;
    found!(
        Sure,
        "The branches are tested in order, and only the first true one runs. {} ({}) was true for \
         {}, so {} ({}) was never reached, though it holds too.",
        at.code(),
        at.line(),
        subject.shown(),
        code(later.text()),
        at.run.line(later)
    )
}
