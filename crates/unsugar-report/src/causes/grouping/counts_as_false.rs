//! Zero and empty values count as false, just as None does.
//!
//! ```python
//! def volume(level=None):
//!     return level or 5
//! print(volume(0))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let tested = match (at.moment(), at.kind()) {
        (Moment::Tested, _) | (Moment::Evaluated, Kind::Not) => {
            at.operands().next().filter(|it| it.result().is_some())?
        }
        (Moment::Evaluated, Kind::Or) => at.operands().rev().nth(1)?,
        (Moment::Evaluated, Kind::Call)
            if at.builtin() == Some("filter") && at.argument(0)?.value().is_none() =>
        {
            let dropped = at
                .argument(1)?
                .value()
                .items()
                .iter()
                .find(|it| it.truth() == Some(false) && !it.is_none())?;
            return found!(
                Likely,
                "{} drops every item that counts as false (is falsy), and so {} as well as None.",
                at.code(),
                at.show(dropped)
            );
        }
        _ => return None,
    };
    let value = tested.value();
    let is_false = value.truth().or(at.truth()) == Some(false)
        && value
            .class()
            .is_none_or(|it| it.is_builtin || matches!(value.shape(), Shape::Literal(_)));
    require(
        is_false
            && !value.is_none()
            && value.as_bool().is_none()
            && !matches!(tested.kind(), Kind::Binary(_))
            && tested.builtin() != Some("len"),
    )?;
    if let Some((_, method @ ("find" | "index" | "rfind"))) = tested.origin().builtin_method() {
        return found!(
            Sure,
            "`{method}` gave 0, the position of a match at the very start, and 0 counts as false \
             ({}).",
            at.line()
        );
    }
    let effect = if *at.kind() == Kind::Or && at.result().is_some() {
        format!(", so `or` went on and gave {}", at.shown())
    } else {
        String::new()
    };
    let has_none = || {
        tested.trail().any(|it| {
            it.builtin_method().is_some_and(|it| it.1 == "get")
                || it
                    .node()
                    .outline
                    .nodes
                    .get(it.node().end as usize)
                    .is_some_and(|it| it.role == Role::Default)
        })
    };
    found!(
        if value.length().is_none() || !effect.is_empty() || has_none() {
            Likely
        } else {
            Possible
        },
        "{} is {}, which counts as false (is falsy) on {}{effect}. Zero and empty values do, just \
         as None does. `is None` tests for a missing value alone.",
        tested.code(),
        tested.shown(),
        at.line()
    )
}
