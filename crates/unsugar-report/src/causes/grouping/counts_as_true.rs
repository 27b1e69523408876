//! A value that is not zero or empty counts as true, whatever it says or holds.
//!
//! ```python
//! debug = "False"
//! if debug:
//!     print("debugging")
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let tested = match (at.moment(), at.kind()) {
        (Moment::Tested, _) | (Moment::Evaluated, Kind::Not) => {
            at.operands().next().filter(|it| it.result().is_some())?
        }
        (Moment::Evaluated, Kind::Call) if at.builtin() == Some("bool") => at.argument(0)?,
        _ => return None,
    };
    let (value, what) = (tested.value(), tested.with_value());
    require(value.truth() == Some(true))?;
    let says_no = |text: &str| {
        ["false", "no", "n", "0", "0.0", "off", "none", "null", ""]
            .contains(&&*text.trim().to_lowercase())
    };
    match value {
        _ if *tested.kind() == Kind::Display(Container::Tuple)
            && at.node().statement().kind == Kind::Assert =>
        {
            found!(
                Sure,
                fix = tested,
                "The parentheses of the `assert` on {} make one tuple, {}. A tuple that is not \
                 empty is always true, so it never fails.",
                tested.line(),
                tested.shown()
            )
        }
        Value::Text(text, _) if says_no(text) => found!(
            Sure,
            "{what} is a string that is not empty, so it counts as true (is truthy) on {}, \
             whatever it says. Only '' is false.",
            at.line()
        ),
        Value::Int(-1)
            if tested.origin().builtin_method().is_some_and(|it| it.1.ends_with("find")) =>
        {
            found!(
                Sure,
                "`find` gives -1 when it finds nothing, and -1 counts as true ({}), as every \
                 number but 0 does. `in` is the test for a substring.",
                at.line()
            )
        }
        _ if value
            .all_items()
            .is_some_and(|items| items.iter().all(|it| it.truth() == Some(false))) =>
        {
            found!(
                Likely,
                "{what} is not empty, so it counts as true (is truthy) on {}, though everything \
                 in it is false. `any` looks at the items.",
                at.line()
            )
        }
        _ if value.class()?.has("__next__") => {
            found!(
                Sure,
                "{what} is an iterator, which is always true (truthy) on {}, even if it has no \
                 items: it has no length, and nothing is fetched to find out.",
                at.line()
            )
        }
        _ if value.class()?.extends_from("enum", "Enum") => found!(
            Likely,
            "{what} counts as true on {}: a member of an Enum is always true, whatever its value.",
            at.line()
        ),
        _ if is_mutable(value)
            && value.container().is_none()
            && value.parts().any(|it| it.truth() == Some(false) && !it.is_none()) =>
        {
            found!(
                Possible,
                "{what} counts as true on {}: `{}` has no `__bool__` or `__len__`, so its \
                 instances are always true (truthy), whatever they hold.",
                at.line(),
                value.type_name()
            )
        }
        _ => None,
    }
}
