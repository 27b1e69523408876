//! Some library calls do less than their names suggest: `groupby`, `zip`, `timedelta.seconds`, JSON
//! keys.
//!
//! ```python
//! from itertools import groupby
//! print([key for key, _ in groupby(["a", "b", "a"])])
//! ```

use crate::causes::comparison::difference::looks_alike;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    at.result()?;
    let what = at.cited();
    if at.name() == Some("seconds")
        && at.object()?.value().type_name() == "timedelta"
        && at.object()?.shown().contains("days")
    {
        return found!(
            Sure,
            "`seconds` is only one component of {}: the part that is left after the whole days. \
             `total_seconds()` gives all of it.",
            at.object()?.shown()
        );
    }
    match at.builtin().or(at.library("itertools")).or(at.library("json"))? {
        "zip" => {
            let length = |it: At| it.value().length();
            let (short, long) = (
                at.arguments().filter(|it| length(*it).is_some()).min_by_key(|it| length(*it))?,
                at.arguments().max_by_key(|it| length(*it))?,
            );
            require(
                length(short) < length(long)
                    && !at.arguments().any(|it| *it.kind() == Kind::Subscript),
            )?;
            found!(
                Sure,
                "{what} stops silently at its shortest input: {} has {}, so the rest of the {} in \
                 {} is dropped. `strict=True` raises instead.",
                short.code(),
                counted(length(short)?, "item"),
                length(long)?,
                long.code()
            )
        }
        "groupby" => {
            let items = at.argument(0)?.value().items();
            let is_sorted = at.argument(0)?.origin().builtin() == Some("sorted")
                || at
                    .argument(0)?
                    .life()?
                    .changes()
                    .any(|it| it.method().is_some_and(|it| it.1 == "sort"));
            let repeats = (2..items.len()).any(|index| {
                !looks_alike(&items[index], &items[index - 1])
                    && items[..index].iter().any(|it| looks_alike(it, &items[index]))
            });
            require(!is_sorted && (repeats || at.operands().len() > 2))?;
            found!(
                Likely,
                "{what} groups only consecutive items, and starts a new group each time the key \
                 changes. Its input was not sorted by that key first, so a key can come up again."
            )
        }
        "dumps" | "dump" => {
            let value = at.argument(0)?.value();
            let nested = value.parts().chain([value]);
            match nested.clone().flat_map(Value::entries).find(|it| !it.0.is_a("str")) {
                Some((key, _)) => found!(
                    Likely,
                    "JSON has only strings as keys, so {what} turned the key {} into a string, \
                     and it stays one when it is loaded.",
                    at.show(key)
                ),
                None => found!(
                    Possible,
                    "JSON has no tuples, so {what} wrote one as an array, which is loaded as a \
                     list."
                )
                .filter(|_| nested.into_iter().any(|it| it.is_a("tuple"))),
            }
        }
        _ => None,
    }
}
