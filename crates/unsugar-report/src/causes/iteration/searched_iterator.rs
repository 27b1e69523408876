//! `in` uses up the items of an iterator as it searches.
//!
//! ```python
//! squares = (n * n for n in range(4))
//! print(4 in squares)
//! ```

use crate::causes::prelude::*;
use crate::words::grouped;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    let search = it.of(Function::Contains)?;
    let container = search.operands.first()?;
    search.find(&|step| {
        step.calls("__iter__") && step.value().is_some_and(|it| it.is_same(container))
    })?;
    let fate = match (search.steps.iter().rev().find_map(|step| step.index()), search.answer()?) {
        (None, _) => "and it had no items left".to_owned(),
        (Some(0), true) => "and the search used up its next item".to_owned(),
        (Some(last), true) => format!("and the search used up {} items", grouped(last + 1)),
        (Some(_), false) => "so only the items that it had left were searched".to_owned(),
    };
    found!(Background, "{} is an iterator, which gives each item only once, {fate}.", it.operand(0))
}
