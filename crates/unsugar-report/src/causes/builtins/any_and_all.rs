//! `all` of nothing is True. Both `any` and `all` test only the truth of each item.
//!
//! ```python
//! checks = [("VAN", False)]
//! print(all(passed for name, passed in checks if name == "van"))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let name = at.builtin().filter(|it| matches!(*it, "all" | "any" | "max" | "min"))?;
    let argument = at.argument(0).filter(|_| at.argument(1).is_none())?;
    let is_barren = |it: Frame| {
        let is_yield = |it: At| it.moment() == Moment::Yielded;
        // The items of a `yield from` are not recorded.
        let delegates = it.node().descendants().any(|it| it.kind == Kind::YieldFrom);
        it.events().len() < 5000 && !it.events().any(is_yield) && !delegates
    };
    let is_empty = argument.value().length() == Some(0)
        || argument.life().and_then(Life::frame).is_some_and(is_barren)
            && at.run.is_whole(argument.id, at.id);
    match (name, at.result()) {
        ("all", Some(_)) if is_empty => found!(
            if at.is_prominent() { Sure } else { Likely },
            "{} had no items to test, and `all` of an empty iterable is True, since nothing in it \
             is false.",
            argument.cited()
        ),
        ("max" | "min", None) if is_empty && at.raised("ValueError") => found!(
            Likely,
            "{argument} is empty, and `{name}` of nothing has no answer. It takes a `default`."
        ),
        ("all" | "any", Some(_)) => compared(at, argument).or_else(|| not_inside(at, argument)),
        _ => None,
    }
}

fn compared(at: At, items: At) -> Option<Finding> {
    let comparison = at.user().filter(|it| it.relation().is_some())?;
    require(
        !items.value().items().is_empty()
            && comparison.operands().any(|it| !it.value().is_a("bool")),
    )?;
    found!(
        Sure,
        "{at} is worked out first, and gives just {}: it tests the truth of each item. It is that \
         bool which is then compared, not each item.",
        at.shown()
    )
}

fn not_inside(at: At, items: At) -> Option<Finding> {
    let hides_false =
        |it: &&Value| it.elements().any(|it| it.truth() == Some(false)) || it.has("__next__");
    let mut tested = items.value().elements().chain(at.callbacks().take(200).map(At::value));
    let item = tested.find(hides_false).filter(|_| at.value().as_bool() == Some(true))?;
    found!(
        Likely,
        "`{}` tests the truth of each item as a whole, and does not look inside. {} is true, as \
         is any iterator, and any container that is not empty.",
        at.builtin()?,
        at.show(item)
    )
}
