//! `groupby` and `bisect` take it that their input is sorted. A heap is not.
//!
//! ```python
//! from itertools import groupby
//! print([key for key, _ in groupby(["a", "b", "a"])])
//! ```

use crate::causes::comparison::difference::are_equal;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    first_of(at, &[grouped, bisected, heap_read])
}

fn grouped(at: At) -> Option<Finding> {
    let input = at.argument(0).filter(|_| at.library("itertools") == Some("groupby"))?;
    let is_split = match at.argument(1).or(at.keyword("key")) {
        None => comes_back(input.value().elements().collect()),
        Some(key) => match key.value().definition().and_then(|it| at.run.written(it)) {
            Some(function) => {
                let results = function
                    .descendants()
                    .flat_map(|it| at.run.runs(it).filter(|it| it.id > at.id).take(200));
                comes_back(
                    results.filter(|it| it.moment() == Moment::Returned).map(At::value).collect(),
                )
            }
            None => {
                input.origin().builtin() != Some("sorted")
                    && input.life()?.changes_before(at).next().and_then(At::builtin_name)
                        != Some("sort")
            }
        },
    };
    require(is_split)?;
    found!(
        Likely,
        "{} groups only consecutive items, and starts a new group each time the key changes. Its \
         input was not sorted by that key first, so a key can come up again.",
        at.cited()
    )
}

/// Whether a key recurs after another has come between.
fn comes_back(mut keys: Vec<&Value>) -> bool {
    keys.dedup_by(|a, b| are_equal(a, b));
    find_pair(&keys, are_equal).is_some()
}

fn is_unsorted(list: &Value) -> bool {
    let mut pairs = list
        .items()
        .windows(2)
        .map(|it| [0, 1].map(|side| it[side].items().first().unwrap_or(&it[side])));
    pairs.any(|[a, b]| (a.as_number(), a.as_text()) > (b.as_number(), b.as_text()))
}

fn bisected(at: At) -> Option<Finding> {
    let list = at.library("bisect").and(at.argument(0)).filter(|it| is_unsorted(it.value()))?;
    require(at.keyword("key").is_none())?;
    found!(
        Sure,
        "{} is a binary search, which assumes a list sorted in ascending order, and {} is not.",
        at.cited(),
        list.with_value()
    )
}

fn heap_read(at: At) -> Option<Finding> {
    require(
        at.result().is_some_and(is_unsorted)
            && at.is_prominent()
            && at.user()?.library("heapq").is_none(),
    )?;
    let change = at.life()?.changes_before(at).next().filter(|it| it.library("heapq").is_some())?;
    found!(
        Likely,
        "{} keeps {at} as a heap, which is not a sorted list: only its first item is sure to be \
         the smallest. `heappop` gives them in order.",
        change.cited()
    )
}
