//! A value that is not zero or empty counts as true, whatever it says or holds.
//!
//! ```python
//! debug = "False"
//! if debug:
//!     print("debugging")
//! ```

use crate::causes::comparison::rounds::in_any_round;
use crate::causes::prelude::*;

/// What a setting says for no.
const NOES: [&str; 8] = ["false", "no", "n", "0", "0.0", "off", "none", "null"];

pub(super) fn at_event(at: At) -> Option<Finding> {
    in_any_round(at, in_round)
}

fn in_round(at: At) -> Option<Finding> {
    let tested = at.tested().filter(|it| it.value().truth() == Some(true))?;
    if *tested.kind() == Kind::Display(Container::Tuple) && tested.node().has_parent(Kind::Assert) {
        return found!(
            Sure,
            fix = tested,
            "The parentheses of the `assert` on {} make one tuple, {}. A tuple that is not empty \
             is always true, so it never fails.",
            tested.line(),
            tested.shown()
        );
    }
    let (certainty, reason) = reason(tested)?;
    found!(
        certainty,
        "{} counts as true (is truthy) on {}: {reason}.",
        tested.with_value(),
        at.line()
    )
}

fn reason(tested: At) -> Option<(Certainty, String)> {
    let (value, is_loop) = (tested.value(), tested.statement().kind == Kind::While);
    let is_false = |it: &Value| it.truth() == Some(false);
    let (certainty, reason) = match value {
        Value::Text(..) => (
            text_certainty(tested)?,
            "a string that is not empty is true, whatever it says. Only '' is false",
        ),
        Value::Int(-1)
            if matches!(tested.origin().builtin_method(), Some((_, "find" | "rfind"))) =>
        {
            (
                Sure,
                "`find` gives -1 when it finds nothing, and every number but 0 is true. `in` is \
                 the test for a substring",
            )
        }
        _ if value.is_iterator() => (
            Sure,
            "an iterator is always true, even if it has no items. It has no length, and nothing is \
             fetched to find out",
        ),
        _ if is_loop => return None,
        _ if value.all_items().is_some_and(|it| it.iter().all(is_false)) => {
            (Likely, "it is not empty, though everything in it is false. `any` looks at the items")
        }
        _ if value.is_a("tuple") && value.items().iter().any(|it| it.as_bool() == Some(false)) => (
            Likely,
            "a tuple that is not empty is always true, even with False in it. Unpack it, and test \
             the item",
        ),
        _ if value.class()?.extends_from("enum", "Enum") && is_false(value.field("_value_")?) => {
            (Likely, "a member of an Enum is always true, whatever its value")
        }
        _ if value.container().is_none()
            && value.parts().any(|it| is_false(it) && !it.is_none()) =>
        {
            let reason = format!(
                "`{}` has no `__bool__` or `__len__`, so its instances are always true, whatever \
                 they hold",
                value.type_name()
            );
            return Some((Possible, reason));
        }
        _ => return None,
    };
    Some((certainty, reason.to_owned()))
}

fn text_certainty(tested: At) -> Option<Certainty> {
    let text = tested.value().as_text()?.trim().to_lowercase();
    // A loop that tests each of its strings is there to leave out the empty ones.
    let is_filter = tested
        .binding()
        .is_some_and(|it| it.operand(Role::Iterable).is_some() && *it.role() == Role::Target);
    match &*text {
        "" if is_filter => Some(Possible),
        "" | "false" => Some(Sure),
        text => (!is_filter && NOES.contains(&text)).then_some(Sure),
    }
}
