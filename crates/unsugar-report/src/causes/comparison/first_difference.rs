//! Two containers or long strings are unequal from a certain place on.
//!
//! ```python
//! print([1, 2, {"id": 3}] == [1, 2, {"id": 4}])
//! ```

use super::difference::{compared, first_difference, looks_alike};
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (left, right) = compared(at).filter(|_| at.is_prominent())?;
    in_text(left, right).or_else(|| shuffled(left, right)).or_else(|| in_container(left, right))
}

fn in_text(left: At, right: At) -> Option<Finding> {
    let (Value::Text(x, _), Value::Text(y, _)) = (left.value(), right.value()) else { return None };
    let same = x.chars().zip(y.chars()).take_while(|(a, b)| a == b).count();
    let is_cut =
        |it: At, kept: &str| it.value().as_text().is_none() && kept.chars().count() == same;
    require(same > 8 && !is_cut(left, x) && !is_cut(right, y))?;
    let [a, b] = [x, y].map(|it| {
        literal(&crate::show::quoted(&String::from_iter(it.chars().skip(same).take(20))))
    });
    found!(
        Background,
        "The two strings agree for {same} characters. Then {left} goes on with {a}, and {right} \
         with {b}."
    )
}

fn shuffled(left: At, right: At) -> Option<Finding> {
    let (x, y) = (left.value(), right.value());
    require(x.container() == y.container() && (x.is_a("list") || x.is_a("tuple")))?;
    let (a, b) = (x.all_items()?, y.all_items()?);
    let count = |items: &[Value], item| items.iter().filter(|it| looks_alike(it, item)).count();
    require(
        a.len() == b.len() && !looks_alike(x, y) && a.iter().all(|it| count(a, it) == count(b, it)),
    )?;
    found!(
        Likely,
        "{} and {} have the same items in a different order, and {} compares them position by \
         position.",
        left.with_value(),
        right.with_value(),
        left.a_type()
    )
}

fn in_container(left: At, right: At) -> Option<Finding> {
    let difference = first_difference(left.value(), right.value())?;
    require(!difference.path.iter().any(|step| may_be_ignored(left, step)))?;
    let [a, b] = difference.parts.map(|part| part.map_or("nothing".to_owned(), |it| left.show(it)));
    let place = match left.value().container() {
        Some(Container::Set | Container::FrozenSet) => "in an element".to_owned(),
        _ => format!("at `{}`", literal(&difference.path.concat())),
    };
    found!(Background, "They first differ {place}: {left} has {a} there, and {right} has {b}.")
}

/// Whether a step of the way names a field that is declared with `compare=`.
fn may_be_ignored(at: At, step: &str) -> bool {
    let names = step.strip_prefix('.').into_iter().flat_map(|it| at.run.named(it).take(200));
    let mut parts = names
        .filter(|it| it.has_parent(Kind::Annotated))
        .flat_map(|it| it.statement().descendants());
    parts.any(|it| {
        matches!(it.role(), Role::Keyword(name) if name == "compare") && it.text() != "True"
    })
}
