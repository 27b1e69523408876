//! `<` on sets means "is a subset". On lists and tuples, the first items that differ decide.
//!
//! ```python
//! print((2, 1) > (1, 9))
//! ```

use super::difference::{first_difference, ordered};
use crate::causes::prelude::*;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    let Function::Compare(comparison) = it.step().function()? else { return None };
    require(!matches!(comparison, Comparison::Eq | Comparison::Ne))?;
    let ((left, right), answer) = (it.operands()?, it.step().value()?);
    require(!it.step().steps.iter().any(Step::calls_custom_method))?;
    match left.container()? {
        Container::Set | Container::FrozenSet if answer.truth() == Some(false) => found!(
            Likely,
            "`{}` on sets tests for a subset or superset, not for size. It is only a partial \
             order, so it can be false both ways round.",
            comparison.symbol()
        ),
        Container::List | Container::Tuple if are_at_odds(left, right) => {
            let difference = first_difference(left, right)?;
            let [a, b] = difference
                .parts
                .map(|part| part.map_or("nothing".to_owned(), |part| it.value(part)));
            found!(
                Possible,
                "Sequences are ordered lexicographically, element by element, and the first pair \
                 that differs decides: {a} and {b}, at `{}`. Later items and the lengths play no \
                 further part.",
                difference.path.concat()
            )
        }
        _ => None,
    }
}

/// `max` of names with their scores goes by the name.
pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.keyword("key").is_none())?;
    let winner = match at.builtin()? {
        "min" | "max" => at.result()?,
        "sorted" if at.keyword("reverse").is_some() => at.result()?.items().first()?,
        _ => return None,
    };
    let [name, number, ..] = winner.items() else { return None };
    require(name.is_a("str") && number.as_number().is_some() && ordered(at).len() > 1)?;
    found!(
        Likely,
        "{} compares whole {} element by element, so their first items, the strings, decide \
         in alphabetical order, and the numbers only break ties. A `key` picks another item.",
        at.cited(),
        if winner.is_a("list") { "lists" } else { "tuples" }
    )
}

/// Whether some item, or the length, speaks for each side.
fn are_at_odds(left: &Value, right: &Value) -> bool {
    let orders = left.items().iter().zip(right.items()).map(|(a, b)| {
        a.as_number().partial_cmp(&b.as_number()).map(|it| it.then(a.as_text().cmp(&b.as_text())))
    });
    let orders: Vec<_> = orders.flatten().chain([left.length().cmp(&right.length())]).collect();
    orders.iter().any(|it| it.is_lt()) && orders.iter().any(|it| it.is_gt())
}
