//! What comparisons and binary operators share: two operands that take turns.

use unsugar_cpython::{Class, Name, Object, Owned, Result, not_implemented};

use crate::recorder::Recorder;

/// A method's result or error, unless it declined with NotImplemented.
#[inline(always)]
pub fn answer(result: Result<Owned>) -> Option<Result<Owned>> {
    match result {
        Ok(declined) if declined.is_not_implemented() => None,
        result => Some(result),
    }
}

#[inline(always)]
pub fn decline() -> Result<Owned> {
    Ok(not_implemented().to_owned())
}

#[inline(always)]
pub fn is_proper_subclass(right: &Object, left: &Object) -> bool {
    !right.class().is(left.class()) && right.class().is_subtype(left.class())
}

#[inline(always)]
pub fn right_goes_first(r: impl Recorder) {
    r.note("the right operand goes first, as its type is a subclass of the left one's");
}

/// The [`answer`] of the left operand. If there is one, the method `reflected` is never reached.
#[inline(always)]
pub fn left_answer(
    r: impl Recorder,
    result: Result<Owned>,
    right: &Object,
    reflected: &Name,
) -> Option<Result<Owned>> {
    let result = answer(result)?;
    let reason =
        if result.is_ok() { "the left operand answered" } else { "the left operand raised" };
    r.skip(right.class(), reflected, reason);
    Some(result)
}

/// The same for a right operand that went first.
#[inline(always)]
pub fn right_answer(
    r: impl Recorder,
    result: Result<Owned>,
    left: &Object,
    method: &Name,
) -> Option<Result<Owned>> {
    let result = answer(result)?;
    let reason =
        if result.is_ok() { "the right operand answered" } else { "the right operand raised" };
    r.skip(left.class(), method, reason);
    Some(result)
}
