//! Sorting compares items with `<`. When tuples tie, it goes on to their next items.
//!
//! ```python
//! tasks = [(2, {"job": "email"}), (2, {"job": "report"})]
//! print(sorted(tasks))
//! ```

use crate::causes::comparison::difference::are_equal;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let callee = at.callee().filter(|_| at.raised("TypeError"))?;
    let message = at.message();
    let [_, symbol, " not supported between instances of ", one, _, other, _] =
        message.split('\'').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let mut types = [one, other].map(|it| it.rsplit('.').next().unwrap_or(it));
    types.sort_unstable();
    let clash = |a: &Value, b: &Value| {
        [a.type_name().min(b.type_name()), a.type_name().max(b.type_name())] == types
    };
    let (items, compares) = (items(at), format!("{callee} compares items with `{symbol}`"));
    let inside = |a, b| deciding(a, b).filter(|it| clash(it.1, it.2));
    if let Some((index, x, y)) =
        find_pair(&items, |a, b| inside(a, b).is_some()).and_then(|it| inside(it.0, it.1))
    {
        return found!(
            Sure,
            "{compares}, and tuples and lists item by item. {}There {} and {} cannot be ordered. \
             A `key`, or a counter as a tie-breaker, avoids that.",
            if index > 0 {
                "Two of them tie: their first items are equal, so it went on to the next. "
            } else {
                ""
            },
            at.show(x),
            at.show(y)
        );
    }
    let pair = find_pair(&items, clash);
    if one != other {
        let [a, b] = pair.map_or([one, other].map(a), |(a, b)| [at.show(a), at.show(b)]);
        return found!(
            Sure,
            "{compares}, and these are of mixed types: {a} and {b} cannot be ordered."
        );
    }
    require(!at.callbacks().any(|it| matches!(it.value(), Value::NotImplemented)))?;
    found!(
        Sure,
        fix = pair.and_then(|it| at.run.definition_of(it.0.class()?)),
        "{compares}, and `{one}` defines no `__lt__`, so its instances have no order. A `key` says \
         what to compare instead."
    )
}

/// What it may have compared: keys, arguments, their elements, and what a queue was given earlier.
fn items(at: At<'_>) -> Vec<&Value> {
    if at.builtin().is_some() && at.argument(1).is_some() && at.keyword("key").is_none() {
        return at.arguments().map(At::value).collect();
    }
    let receiver = at.method().map(|it| it.0);
    let uses =
        receiver.and_then(At::life).into_iter().flat_map(|it| it.sightings_before(at).take(50));
    let earlier = uses.filter_map(|it| it.user()?.user()?.argument(0));
    let wholes = at.callbacks().take(50).chain(at.arguments()).chain(receiver).chain(earlier);
    wholes.map(At::value).flat_map(|it| it.elements().chain([it])).collect()
}

/// The first pair of items that keeps two sequences from being equal, and its index.
fn deciding<'t>(a: &'t Value, b: &'t Value) -> Option<(usize, &'t Value, &'t Value)> {
    require(a.container() == b.container() && (a.is_a("tuple") || a.is_a("list")))?;
    let mut pairs = a.items().iter().zip(b.items()).enumerate();
    pairs.find(|(_, (a, b))| !a.is_same(b) && !are_equal(a, b)).map(|(index, (a, b))| (index, a, b))
}
