//! Many lookups give None when they find nothing, and do not raise.
//!
//! ```python
//! import re
//! print(re.match(r"\d+", "order 66").group())
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(
        at.value().is_none()
            && at.moment() == Moment::Evaluated
            && at.source().is_none()
            && (at.is_blamed() || at.is_prominent() && at.user().is_some()),
    )?;
    let (what, certainty) =
        (format!("{} ({})", at.code(), at.line()), if at.is_blamed() { Sure } else { Likely });
    let searches = at.library("re").or(at
        .builtin_method()
        .filter(|it| it.0.value().class().is_some_and(|it| it.package() == "re"))
        .map(|it| it.1));
    match (at.method(), searches) {
        (_, Some("match")) => found!(
            certainty,
            "{what} found no match, and so returned None. `match` looks only at the start of the \
             string, where `search` looks anywhere."
        ),
        (_, Some(_)) => found!(certainty, "{what} found no match, and so returned None."),
        (Some((mapping, "get")), _)
            if mapping.value().container() == Some(Container::Dict)
                && mapping
                    .value()
                    .entries()
                    .all(|it| !it.0.is_same(at.argument(0).unwrap_or(at).value())) =>
        {
            found!(
                Likely,
                "{what} returned None, as `get` does for a missing key: {} has no key {}.",
                mapping.code(),
                at.argument(0)?.shown()
            )
        }
        _ if !at.is_blamed() => None,
        _ if *at.role() == Role::Default => found!(
            Likely,
            "The None is the default on {}: the call gave no argument for that parameter.",
            at.line()
        ),
        _ if at.place() == at.question().place() && *at.kind() == Kind::Literal => None,
        _ => found!(
            Background,
            "The None came from {} ({}).",
            code(at.node().statement().text()),
            at.line()
        ),
    }
}
