//! `<` on sets means "is a subset". On lists and tuples, the first items that differ decide.
//!
//! ```python
//! print((2, 1) > (1, 9))
//! ```

use super::difference::first_difference;
use crate::causes::prelude::*;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    let Function::Compare(
        comparison @ (Comparison::Lt | Comparison::Le | Comparison::Gt | Comparison::Ge),
    ) = it.step().function()?
    else {
        return None;
    };
    let ((left, right), answer, symbol) = (it.operands()?, it.step().value()?, comparison.symbol());
    match left.container()? {
        Container::Set | Container::FrozenSet if answer.truth() == Some(false) => found!(
            Likely,
            "`{symbol}` on sets tests for a subset or superset, not for size. It is only a \
             partial order, so it can be false both ways round."
        ),
        Container::List | Container::Tuple => {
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
