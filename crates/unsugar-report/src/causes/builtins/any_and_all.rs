//! `all` of nothing is True. Both `any` and `all` test only the truth of each item.
//!
//! ```python
//! checks = [("VAN", False)]
//! print(all(passed for name, passed in checks if name == "van"))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (name, argument) =
        (at.builtin().filter(|it| matches!(*it, "all" | "any" | "max" | "min"))?, at.argument(0)?);
    let generator = argument.life().and_then(Life::frame);
    let is_empty = argument.value().length() == Some(0)
        || generator.is_some()
            && at.callbacks().all(|it| it.moment() != Moment::Yielded)
            && generator?.events().all(|it| it.moment() != Moment::Yielded);
    match (name, at.result()) {
        ("all", Some(_)) if is_empty => found!(
            Sure,
            "{} had no items to test ({}), and `all` of an empty iterable is True, since nothing \
             in it is false.",
            argument.code(),
            at.line()
        ),
        ("max" | "min", None) if is_empty && at.raised("ValueError") => found!(
            Likely,
            "{} is empty, and `{name}` of nothing has no answer. It takes a `default`.",
            argument.code()
        ),
        ("all" | "any", Some(result))
            if at.user().is_some_and(|it| matches!(it.kind(), Kind::Compare(_)))
                && argument.value().items().iter().any(|it| it.as_bool().is_none()) =>
        {
            found!(
                Sure,
                "{} is worked out first, and gives just {}: it tests the truth of each item. It \
                 is that bool which is then compared, not each item.",
                at.code(),
                at.show(result)
            )
        }
        ("all" | "any", Some(Value::Bool(true))) => {
            let items = argument.value().items().iter().chain(at.callbacks().map(At::value));
            let item = items.into_iter().find(|it| {
                it.truth() == Some(true)
                    && (it.parts().any(|it| it.truth() == Some(false))
                        || it.class().is_some_and(|it| it.has("__next__")))
            })?;
            let keys = argument.value().entries().any(|it| it.1.truth() == Some(false));
            found!(
                if keys { Sure } else { Likely },
                "`{name}` tests the truth of each item as a whole, and does not look inside. {} \
                 is true, as it is not empty.",
                at.show(item)
            )
        }
        _ => None,
    }
}
