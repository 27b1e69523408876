//! `is` asks whether two things are one object. Equal values need not be.
//!
//! ```python
//! limit = 1000
//! print(int("1000") is limit)
//! ```

use super::difference::looks_alike;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let Kind::Compare(links) = at.kind() else { return None };
    let are_two = at.result()?.as_bool()? == (**links == [Relation::IsNot]);
    let (left, right) = at.pair()?;
    let (x, y) = (left.value(), right.value());
    let bool_side = [left, right]
        .into_iter()
        .position(|it| *it.kind() == Kind::Literal && it.value().as_bool().is_some());
    if let (
        Some(side),
        [Relation::Is | Relation::IsNot | Relation::Rich(Comparison::Eq | Comparison::Ne)],
    ) = (bool_side, &**links)
    {
        let (literal, other) = if side == 0 { (left, right) } else { (right, left) };
        let differs = at.value().as_bool()?
            == matches!(links[0], Relation::IsNot | Relation::Rich(Comparison::Ne));
        require(
            differs
                && other.value().as_bool().is_none()
                && other.value().truth() == literal.value().as_bool(),
        )?;
        return found!(
            Sure,
            "{} counts as {}, but it is not the value {}. `{}` compares with that one value, and \
             does not test truth.",
            other.with_value(),
            literal.shown().to_lowercase(),
            literal.shown(),
            links[0].symbol()
        );
    }
    require(matches!(**links, [Relation::Is | Relation::IsNot]) && are_two && !x.is_nan())?;
    require(
        looks_alike(x, y)
            && (x.object().is_none()
                || x.all_items().is_some()
                || matches!(x.shape(), Shape::Literal(_))
                || x.fields().is_some())
            || matches!(x.shape(), Shape::Method(..)) && x.definition() == y.definition(),
    )?;
    let note = match x.shape() {
        Shape::Method(..) => " Each access to a method makes a new bound method object.",
        _ if x.object().is_none() => {
            " Python reuses only some small ints and strings, and no program should rely on which."
        }
        _ => "",
    };
    found!(
        Sure,
        "`{}` compares identity, not value. {} and {} look the same, but are two different \
         objects.{note} `==` compares values.",
        links[0].symbol(),
        left.with_value(),
        right.with_value()
    )
}
