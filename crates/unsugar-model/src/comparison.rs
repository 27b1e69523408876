//! `<`, `<=`, `==`, `!=`, `>` and `>=`.
//!
//! The left operand's method is asked, then the right one's mirror image of it. A subclass on the
//! right goes first. If both decline, `==` and `!=` go by identity and the others are errors.

use unsugar_cpython::{Class, Name, Object, Owned, Result, boolean, name, raise, slot};
use unsugar_record::Comparison::{self, *};
use unsugar_record::{Function, Resort};

use crate::recorder::{Off, Recorder};
use crate::reflection::{self, answer};
use crate::shortcut;
use crate::special::Method;
use crate::truth::truth_of_result;

#[inline(always)]
fn method(comparison: Comparison) -> &'static Name {
    match comparison {
        Lt => name!(Lt.method()),
        Le => name!(Le.method()),
        Eq => name!(Eq.method()),
        Ne => name!(Ne.method()),
        Gt => name!(Gt.method()),
        Ge => name!(Ge.method()),
    }
}

#[inline(always)]
pub fn compare(r: impl Recorder, a: &Object, b: &Object, comparison: Comparison) -> Result<Owned> {
    let mirrored = comparison.reflected();
    let right_first = reflection::is_proper_subclass(b, a) && b.slot(slot::COMPARE).is_some();
    if right_first {
        reflection::right_goes_first(r);
        let result = ask(r, b, a, mirrored);
        if let Some(result) = reflection::right_answer(r, result, a, method(comparison)) {
            return result;
        }
    }
    let result = ask(r, a, b, comparison);
    if right_first {
        return answer(result).unwrap_or_else(|| by_default(r, a, b, comparison));
    }
    match reflection::left_answer(r, result, b, method(mirrored)) {
        Some(result) => result,
        None => ask_right(r, a, b, comparison),
    }
}

/// Whether a container takes `element` for `item`: identity comes before equality.
#[inline(always)]
pub fn is_or_equals(r: impl Recorder, element: &Object, item: &Object) -> Result<bool> {
    if element.is(item) {
        return Ok(true);
    }
    let result = r.operation(
        Function::Compare(Eq),
        &[element, item],
        #[inline(always)]
        || compare(r, element, item, Eq),
    )?;
    truth_of_result(r, result)
}

/// The opposite, as CPython asks it of two attributes.
pub fn differs(a: &Object, b: &Object) -> Result<bool> {
    Ok(!a.is(b) && truth_of_result(Off, compare(Off, a, b, Ne)?)?)
}

#[inline(never)]
fn ask_right(r: impl Recorder, a: &Object, b: &Object, comparison: Comparison) -> Result<Owned> {
    answer(ask(r, b, a, comparison.reflected())).unwrap_or_else(|| by_default(r, a, b, comparison))
}

#[inline(always)]
fn ask(
    r: impl Recorder,
    receiver: &Object,
    other: &Object,
    comparison: Comparison,
) -> Result<Owned> {
    let name = method(comparison);
    match receiver.slot(slot::COMPARE) {
        Some(slot) if slot.is_in_python() => call_method(r, receiver, other, name),
        Some(slot) => r.leaf(
            name,
            &[receiver, other],
            #[inline(always)]
            || match shortcut::compare(receiver, comparison, other) {
                Some(answer) => Ok(boolean(answer).to_owned()),
                None => slot.call(other, comparison as u8),
            },
        ),
        None => reflection::decline(),
    }
}

#[inline(never)]
fn call_method(
    r: impl Recorder,
    receiver: &Object,
    other: &Object,
    name: &'static Name,
) -> Result<Owned> {
    match Method::find_forgiving(r, receiver, name)? {
        Some(method) => method.call(r, &[receiver, other]),
        None => reflection::decline(),
    }
}

fn by_default(r: impl Recorder, a: &Object, b: &Object, comparison: Comparison) -> Result<Owned> {
    if let Eq | Ne = comparison {
        r.fallback(Resort::Identity);
        return Ok(boolean(a.is(b) == (comparison == Eq)).to_owned());
    }
    let (symbol, left, right) = (comparison.symbol(), a.class().name(100), b.class().name(100));
    raise!(PyTypeError, "'{symbol}' not supported between instances of '{left}' and '{right}'")
}
