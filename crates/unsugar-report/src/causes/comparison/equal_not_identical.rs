//! `is` asks whether two things are one object. Equal values need not be.
//!
//! ```python
//! limit = 5000
//! print(int("5000") is limit)
//! ```

use super::difference::{are_equal, goes_by_identity, looks_alike};
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let relation = at.relation().filter(|it| matches!(it, Relation::Is | Relation::IsNot))?;
    require(at.result()?.as_bool()? == (relation == Relation::IsNot))?;
    let (left, right) = at.pair()?;
    let (x, y) = (left.value(), right.value());
    let note = match (x.shape(), y.shape()) {
        (Shape::Method(f, a), Shape::Method(g, b)) if f == g && a.is_same(b) => {
            " Each access to a method makes a new bound method object."
        }
        _ if x.fields().is_some() && !goes_by_identity(x) && looks_alike(x, y) => "",
        _ if !are_equal(x, y) => return None,
        _ if x.object().is_none() && x.type_name() == y.type_name() => {
            " Python reuses only some small ints and strings, and no program should rely on which."
        }
        _ => "",
    };
    found!(
        Sure,
        "`{}` compares identity, not value. {} and {} {}, but are two different \
         objects.{note} `==` compares values.",
        relation.symbol(),
        left.with_value(),
        right.with_value(),
        if x.type_name() == y.type_name() { "look the same" } else { "are equal" }
    )
}
