//! Sorting compares items with `<`. When tuples tie, it goes on to their next items.
//!
//! ```python
//! tasks = [(2, {"job": "email"}), (2, {"job": "report"})]
//! print(sorted(tasks))
//! ```

use crate::causes::comparison::difference::looks_alike;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.raised("TypeError"))?;
    let queue = at.method().filter(|it| it.1 == "put").and_then(|it| {
        it.0.value().field("queue").or_else(|| it.0.origin().value().field("queue"))
    });
    let items: Vec<&Value> = match (at.builtin().or(at.library("heapq")), at.builtin_method()) {
        _ if at.keyword("key").is_some() => at.callbacks().map(At::value).collect(),
        (
            Some(
                "sorted" | "min" | "max" | "heappush" | "heappop" | "heapify" | "nsmallest"
                | "nlargest",
            ),
            _,
        ) => at
            .arguments()
            .flat_map(|it| {
                if it.value().is_a("tuple") && at.arguments().count() > 1 {
                    vec![it.value()]
                } else {
                    it.value().elements().collect()
                }
            })
            .collect(),
        (_, Some((list, "sort"))) => list.value().elements().collect(),
        _ if at.method().is_some_and(|it| it.1 == "put") => {
            let puts = at
                .method()?
                .0
                .life()?
                .sightings_before(at)
                .filter_map(|it| it.user()?.user()?.argument(0));
            puts.map(At::value).chain(queue.into_iter().flat_map(Value::elements)).collect()
        }
        _ => return None,
    };
    let can_order = |it: &Value| {
        !it.is_none()
            && !it.is_a("dict")
            && it.class().and_then(|it| it.lookup("__lt__")).is_none_or(|it| it.0.name != "object")
    };
    let are_unlike = |a: &Value, b: &Value| {
        !can_order(a)
            || !can_order(b)
            || a.type_name() != b.type_name()
                && a.as_number().and(b.as_number()).is_none()
                && a.object().and(b.object()).is_none()
    };
    let pairs = items
        .iter()
        .enumerate()
        .flat_map(|(index, b)| items[..index].iter().map(move |a| (*a, *b)));
    pairs.take(2000).find_map(|(a, b)| {
        match a.container().filter(|_| a.is_a("tuple") || a.is_a("list")) {
            Some(_) => {
                let index = a
                    .items()
                    .iter()
                    .zip(b.items())
                    .position(|(a, b)| !looks_alike(a, b) || !can_order(a) && !a.is_same(b))?;
                let (x, y) = (&a.items()[index], &b.items()[index]);
                require(are_unlike(x, y))?;
                let tie = a.items()[..index]
                    .last()
                    .map(|it| {
                        format!(
                            "Two of them tie: their first items are equal ({}), so the comparison \
                             went on to the next. ",
                            at.show(it)
                        )
                    })
                    .unwrap_or_default();
                found!(
                    Sure,
                    "Tuples are compared item by item. {tie}There {} and {} cannot be ordered \
                     with `<`. A `key`, or a counter as a tie-breaker, avoids that.",
                    at.show(x),
                    at.show(y)
                )
            }
            None if !are_unlike(a, b) => None,
            None if a.type_name() == b.type_name() => found!(
                Sure,
                fix = a.class().and_then(|it| at.run.definition_of(it)),
                "Sorting compares items with `<`, and `{}` defines no `__lt__`, so its instances \
                 have no order. Give a `key`, or define that method.",
                a.type_name()
            ),
            None => found!(
                Sure,
                "Sorting compares items with `<`, and these are of mixed types: {} and {} cannot \
                 be ordered.",
                at.show(a),
                at.show(b)
            ),
        }
    })
}
