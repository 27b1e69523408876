//! `groupby` and `bisect` take it that their input is sorted. A heap is not.
//!
//! ```python
//! from itertools import groupby
//! print([key for key, _ in groupby(["a", "b", "a"])])
//! ```

use crate::causes::comparison::difference::{are_equal, keys};
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    first_of(at, &[grouped, bisected, heap_read])
}

fn grouped(at: At) -> Option<Finding> {
    let input = at.argument(0).filter(|_| at.library("itertools") == Some("groupby"))?;
    let keys = match at.argument(1).or(at.keyword("key")) {
        None => input.value().elements().collect(),
        Some(key) => match key.value().definition().and_then(|it| at.run.written(it)) {
            Some(function) => results_after(function, at, input.value().length().unwrap_or(200)),
            None => keys(at, key.origin()),
        },
    };
    let is_unseen = keys.is_empty() && at.operands().len() > 2 && input.value().length() != Some(0);
    let state = if comes_back(keys) {
        "Its input was not sorted by that key first, so a key can come up again"
    } else {
        let sorts = |it: At| matches!(it.builtin_name(), Some("sort" | "sorted"));
        require(is_unseen && !sorts(input.origin()))?;
        require(!input.life()?.changes_before(at).next().is_some_and(sorts))?;
        "Unless its input is sorted by that key, a key can come up again"
    };
    found!(
        Likely,
        "{} groups only consecutive items, and starts a new group each time the key changes. {state}.",
        at.cited()
    )
}

/// What a function returned in its next `count` runs.
fn results_after<'t>(function: Syntax<'t>, at: At<'t>, count: usize) -> Vec<&'t Value> {
    let runs =
        function.descendants().flat_map(|it| at.run.runs(it).filter(|it| it.id > at.id).take(200));
    let mut results: Vec<_> = runs.filter(|it| it.moment() == Moment::Returned).collect();
    results.sort_by_key(|it| it.id);
    results.into_iter().take(count).map(At::value).collect()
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
    // A key or a bound changes what must be sorted.
    require(at.operands().len() == 3)?;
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
    // Its length and its first item are what they would be in a sorted list.
    let user = at.user()?;
    let is_first = user.operand(Role::Key).is_some_and(|it| matches!(it.value(), Value::Int(0)));
    require(
        !is_first && !matches!(user.builtin(), Some("len" | "sorted" | "sum" | "min" | "max")),
    )?;
    let change = at.life()?.changes_before(at).next().filter(|it| it.library("heapq").is_some())?;
    found!(
        Likely,
        "{} keeps {at} as a heap, which is not a sorted list: only its first item is sure to be \
         the smallest. `heappop` gives them in order.",
        change.cited()
    )
}
