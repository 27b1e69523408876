//! `max` and `min` give the first of those that tie, `reverse` turns every part of a key round, and
//! of two sorts the last decides.
//!
//! ```python
//! votes = {"Ada": 3, "Bo": 3}
//! print(max(votes, key=votes.get))
//! ```

use crate::causes::comparison::difference::{are_equal, ordered};
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    at.keyword("key")?;
    first_of(at, &[tie, all_reversed, sorted_twice])
}

fn tie(at: At) -> Option<Finding> {
    let keys: Vec<_> = ordered(at).into_iter().map(Value::as_number).collect::<Option<_>>()?;
    let best = match at.builtin()? {
        "max" => keys.iter().copied().reduce(f64::max),
        "min" => keys.iter().copied().reduce(f64::min),
        _ => None,
    }?;
    let is_whole = at.argument(0)?.value().length() == Some(keys.len());
    require(is_whole && keys.iter().filter(|it| **it == best).count() > 1)?;
    found!(
        Possible,
        "Several items tie with the key {best}, and {} gives only the first of them.",
        at.cited()
    )
}

fn all_reversed(at: At) -> Option<Finding> {
    require(at.keyword("reverse")?.value().truth()?)?;
    let ties = |a: &Value, b: &Value| matches!((a.items(), b.items()), ([a, _, ..], [b, _, ..]) if are_equal(a, b));
    find_pair(&ordered(at), ties)?;
    found!(
        Possible,
        "`reverse` in {} applies to the whole key, so its tie-breaker is in descending order too. \
         Negating a number reverses only that part.",
        at.cited()
    )
}

fn sorted_twice(at: At) -> Option<Finding> {
    require(matches!(at.builtin_name()?, "sort" | "sorted"))?;
    let list = at.argument(0).or(at.method().map(|it| it.0))?.life()?;
    let earlier = list.changes_before(at).next().unwrap_or(list.born());
    require(matches!(earlier.builtin_name()?, "sort" | "sorted") && earlier.node() != at.node())?;
    found!(
        Possible,
        "The last sort decides the order: {}. Sorting is stable, so the earlier one on {} only \
         breaks its ties.",
        at.cited(),
        earlier.line()
    )
}
