//! A range or a slice stops before its end, and is empty if its step leads away from that.
//!
//! ```python
//! print(12 in range(1, 12))
//! ```

use crate::causes::comparison::difference::search;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (kind, [start, stop, step]) = bounds(at)?;
    let number = |it: Option<At>| it.and_then(|it| it.value().as_number());
    let (stop, end, step, what) = (stop?, number(stop)?, number(step).unwrap_or(1.0), at.cited());
    // In a slice, a negative bound counts from the back.
    let is_absolute = |it: &f64| kind == "range" || (*it >= 0.0) == (end >= 0.0);
    if let Some(first) = number(start).filter(is_absolute).filter(|it| (end - it) * step < 0.0) {
        let (way, other) = if step > 0.0 { ("up", "-1") } else { ("down", "1") };
        return found!(
            if start?.node().is_constant || stop.node().is_constant { Likely } else { Possible },
            "{what} is empty: it counts {way} from {first}, and so never reaches {end}. A step of \
             {other} goes the other way."
        );
    }
    let is_summed_or_listed = matches!(at.user().and_then(At::builtin), Some("sum" | "list"));
    let certainty = match (start?.kind(), stop.kind()) {
        _ if kind == "range" && is_missed(at, stop.value()) => Sure,
        (Kind::Binary(Arithmetic::Subtract), _) if step < 0.0 && end == 0.0 => Likely,
        (_, Kind::Name(_) | Kind::Attribute(_))
            if kind == "range" && number(start) != Some(0.0) =>
        {
            Background
        }
        (Kind::Name(_), Kind::Name(_)) if at.is_prominent() => Background,
        (Kind::Literal, Kind::Literal) if is_summed_or_listed => Background,
        _ => return None,
    };
    found!(certainty, "{what} stops before {end}: the end of a {kind} is excluded.")
}

fn bounds(at: At<'_>) -> Option<(&'static str, [Option<At<'_>>; 3])> {
    at.result()?;
    if at.builtin() == Some("range") {
        return Some(("range", [0, 1, 2].map(|it| at.argument(it))));
    }
    let slice = at.operand(Role::Key).filter(|it| *it.kind() == Kind::Slice)?;
    at.object()?.value().length()?;
    Some(("slice", [0, 1, 2].map(|it| slice.operand(Role::Bound(it)))))
}

/// Whether that very number is sought in vain: in the range, or by the question.
fn is_missed(range: At, end: &Value) -> bool {
    let uses = [range.user(), Some(range.question())].into_iter().flatten();
    let mut searches = uses.chain(range.question().operands()).filter_map(search);
    searches.any(|(item, _, is_found)| is_found == Some(false) && item.value().is_same(end))
}
