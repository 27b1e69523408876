//! Two containers or long strings are unequal from a certain place on.
//!
//! ```python
//! print([1, 2, {"id": 3}] == [1, 2, {"id": 4}])
//! ```

use super::difference::{compared, first_difference, looks_alike};
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (left, right) = compared(at).filter(|_| at.is_prominent())?;
    let (x, y) = (left.value(), right.value());
    if let (Value::Text(x, _), Value::Text(y, _)) = (x, y) {
        let same = x.chars().zip(y.chars()).take_while(|(a, b)| a == b).count();
        let rest = |text: &str| {
            literal(&crate::show::quoted(&text.chars().skip(same).take(20).collect::<String>()))
        };
        require(same > 8 && rest(x) != rest(y))?;
        return found!(
            Background,
            "The two strings agree for {}. Then {} goes on with {}, and {} with {}.",
            counted(same, "character"),
            left.code(),
            rest(x),
            right.code(),
            rest(y)
        );
    }
    let difference = first_difference(x, y)?;
    let is_shuffled = x.length() == y.length()
        && x.all_items().is_some_and(|items| {
            items.iter().all(|a| y.items().iter().any(|b| looks_alike(a, b)))
                && y.items().iter().all(|a| items.iter().any(|b| looks_alike(a, b)))
        });
    if is_shuffled && difference.path.len() == 1 && x.container() != Some(Container::Dict) {
        return found!(
            Likely,
            "{} and {} have the same items in a different order, and a {} compares them position \
             by position.",
            left.with_value(),
            right.with_value(),
            literal(x.type_name())
        );
    }
    let [a, b] = difference.parts.map(|part| part.map_or("nothing".to_owned(), |it| at.show(it)));
    let place = if matches!(x.container(), Some(Container::Set | Container::FrozenSet)) {
        "in an element".to_owned()
    } else {
        format!("at `{}`", literal(&difference.path.concat()))
    };
    found!(
        Background,
        "They first differ {place}: {} has {a} there, and {} has {b}.",
        left.code(),
        right.code()
    )
}
