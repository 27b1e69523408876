//! A value always differs from one of two others, and never equals both.
//!
//! ```python
//! answer = "y"
//! if answer != "y" or answer != "n":
//!     print("type y or n")
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    first_of(at, &[two_values, empty_interval])
}

fn two_values(at: At) -> Option<Finding> {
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
    // Two named constants surely differ only if the first test did not decide.
    let is_named = |it: &Syntax| {
        it.name().is_some_and(|it| it == it.to_uppercase())
            && at.operands().len() == 2
            && at.node().children().count() == 2
    };
    let mut sides = tests.filter_map(|it| {
        it.children().next().zip(it.children().last().filter(|it| it.is_constant || is_named(it)))
    });
    let ((subject, first), (other, second)) = sides.next().zip(sides.next())?;
    require(subject.text() == other.text() && first.text() != second.text() && is_steady(subject))?;
    require(at.value().as_bool()? == (*at.kind() == Kind::Or))?;
    found!(
        Sure,
        "{} compares {} with two different values, so it is {verdict}.",
        at.cited(),
        code(subject.text())
    )
}

/// `x < 0 and x > 100`, or `90 >= x >= 100`
fn empty_interval(at: At) -> Option<Finding> {
    require(at.value().as_bool() == Some(false))?;
    let tests = match at.kind() {
        Kind::And => at.node().children().collect(),
        Kind::Compare(_) => vec![at.node()],
        _ => return None,
    };
    let mut links = Vec::new();
    for test in tests {
        let Kind::Compare(relations) = test.kind() else { continue };
        let sides: Vec<_> = test.children().collect();
        links.extend(relations.iter().zip(sides.windows(2)).filter_map(|(relation, sides)| {
            match relation {
                Relation::Rich(Comparison::Lt | Comparison::Le) => Some((sides[0], sides[1])),
                Relation::Rich(Comparison::Gt | Comparison::Ge) => Some((sides[1], sides[0])),
                _ => None,
            }
        }));
    }
    let number = |it: Syntax| it.text().parse::<f64>().ok().filter(|_| it.is_constant);
    let mut pairs = links.iter().flat_map(|a| links.iter().map(move |b| (a, b)));
    let (&(low, subject), &(_, high)) = pairs.find(|(a, b)| {
        a.1.text() == b.0.text()
            && is_steady(a.1)
            && number(a.0).zip(number(b.1)).is_some_and(|(low, high)| low > high)
    })?;
    found!(
        Sure,
        "{} is never true: it needs {} to reach {} and yet not pass {}, and no number does both.",
        at.cited(),
        code(subject.text()),
        low.text(),
        high.text()
    )
}

/// Whether it gives the same value when it is evaluated again.
fn is_steady(subject: Syntax) -> bool {
    let mut calls = subject.descendants().filter(|it| it.role == Role::Callee);
    calls.all(|it| {
        matches!(it.name(), Some("lower" | "upper" | "casefold" | "strip" | "len" | "type"))
    })
}
