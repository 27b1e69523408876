//! Some slips are valid Python with another meaning: `=+`, `++x`, and `^` for a power.
//!
//! ```python
//! total = 10
//! total =+ 1
//! print(total)
//! ```

use crate::causes::prelude::*;
use unsugar_record::Unary;

pub(super) fn at_event(at: At) -> Option<Finding> {
    caret(at).or_else(|| sign_after_equals(at)).or_else(|| two_signs(at))
}

fn caret(at: At) -> Option<Finding> {
    require(matches!(at.kind(), Kind::Binary(Arithmetic::Xor) | Kind::Augmented(Arithmetic::Xor)))?;
    let (base, power) = at.pair()?;
    base.value().as_number().and(power.value().as_number())?;
    require(
        at.error().is_some()
            || matches!(power.node().text(), "2" | "3")
            || matches!(base.node().text(), "2" | "10"),
    )?;
    found!(
        Likely,
        "`^` in {} is the bitwise exclusive or (XOR), not a power. That is written `**`.",
        at.cited()
    )
}

fn sign_after_equals(at: At) -> Option<Finding> {
    require(
        matches!(at.moment(), Moment::Bound | Moment::Stored) && at.node().has_parent(Kind::Assign),
    )?;
    let start = at.statement().child(Role::Value)?.range.start as usize;
    let sign = match at.node().outline.text.as_bytes().get(start - 2..start + 2)? {
        [_, b'=', b'+', _] => '+',
        [b' ', b'=', b'-', _]
            if at.moment() == Moment::Stored || at.bindings_before().next().is_some() =>
        {
            '-'
        }
        [_, b'=', b'-', b' '] => '-',
        _ => return None,
    };
    found!(
        Sure,
        "{} is a plain assignment of a value with a unary `{sign}` sign, so it replaces any old \
         value. `{sign}=` was probably meant.",
        at.cited()
    )
}

fn two_signs(at: At) -> Option<Finding> {
    let since = at.binding()?.id;
    let is_sign = |it: &Syntax| matches!(it.kind, Kind::Unary(Unary::Positive | Unary::Negative));
    let others = at.run.named(at.name()?).take(200).filter(|it| it.kind == *at.kind());
    let mut signed = others.filter_map(|it| {
        let inner = it.parent().filter(is_sign)?;
        inner.parent().filter(|it| it.kind == inner.kind)
    });
    let ran = signed.find_map(|it| at.run.last_between(it, since, at))?;
    found!(
        Sure,
        fix = ran,
        "{} changes nothing: Python has no increment or decrement operator, so these are two unary \
         signs. Write `+= 1` or `-= 1`.",
        ran.cited()
    )
}
