//! Zero and empty values count as false, just as None does.
//!
//! ```python
//! def volume(level=None):
//!     return level or 5
//! print(volume(0))
//! ```

use crate::causes::comparison::rounds::in_any_round;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    in_any_round(at, tested).or_else(|| filtered(at))
}

fn tested(at: At) -> Option<Finding> {
    let is_or = *at.kind() == Kind::Or && at.result().is_some();
    let tested = if is_or { at.operands().rev().nth(1)? } else { at.tested()? };
    let value = tested.value();
    let is_plain =
        value.class().is_none_or(|it| it.is_builtin) || matches!(value.shape(), Shape::Literal(_));
    require(is_plain && value.truth().or(at.truth()) == Some(false))?;
    require(!value.is_none() && value.as_bool().is_none() && at.statement().kind != Kind::While)?;
    require(!matches!(tested.kind(), Kind::Binary(_)) && tested.builtin() != Some("len"))?;
    if let Some((_, method @ ("find" | "index" | "rfind"))) = tested.origin().builtin_method() {
        return found!(
            Sure,
            "`{method}` gave 0, the position of a match at the very start, and 0 counts as false \
             ({}).",
            at.line()
        );
    }
    let certainty = match value.container() {
        _ if is_or && at.shown() == tested.shown() => return None,
        _ if is_or || tested.stands_for_none() => Likely,
        Some(_) => return None,
        None if value.is_a("str")
            || matches!(tested.origin().kind(), Kind::Binary(_) | Kind::Augmented(_)) =>
        {
            Background
        }
        None => Possible,
    };
    let effect = format!(", so `or` went on and gave {}", at.shown());
    found!(
        certainty,
        "{} counts as false (is falsy) on {}{}. Zero and empty values do, just as None does. `is \
         None` tests for a missing value alone.",
        tested.with_value(),
        at.line(),
        when(is_or, &effect)
    )
}

fn filtered(at: At) -> Option<Finding> {
    require(at.builtin() == Some("filter") && at.argument(0)?.value().is_none())?;
    let dropped =
        at.argument(1)?.value().elements().find(|it| it.truth() == Some(false) && !it.is_none())?;
    found!(
        Likely,
        "{at} drops every item that counts as false (is falsy), and so {} as well as None.",
        at.show(dropped)
    )
}
