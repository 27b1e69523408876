//! Truth: `if a` and `not a`.
//!
//! The answer is that of `__bool__`, or else whether `__len__` is not zero, or else true.

use unsugar_cpython::{Class, Object, Owned, Result, boolean, name, raise, slot};
use unsugar_record::{Function, Resort};

use crate::length::length_by;
use crate::recorder::Recorder;
use crate::special::{self, Method};

const NONE_HAS_ITS_OWN_MESSAGE: bool = cfg!(Py_3_14);

#[inline(always)]
pub fn truth(r: impl Recorder, a: &Object) -> Result<bool> {
    if a.is(boolean(true)) {
        return Ok(true);
    }
    if a.is(boolean(false)) || a.is_none() {
        return Ok(false);
    }
    ask(r, a)
}

/// The truth of what a special method returned: a step of its own, unless it is a `bool`.
#[inline(always)]
pub fn truth_of_result(r: impl Recorder, result: Owned) -> Result<bool> {
    match result.as_bool() {
        Some(answer) => Ok(answer),
        None => r.operation(Function::Truth, &[&result], || truth(r, &result)),
    }
}

#[inline]
fn ask(r: impl Recorder, a: &Object) -> Result<bool> {
    match a.slot(slot::BOOL) {
        Some(slot) if slot.is_in_python() => return ask_methods(r, a),
        Some(slot) => return r.leaf(name!("__bool__"), &[a], || slot.call()),
        None => r.lookup(a.class(), name!("__bool__")),
    }
    match a.slot(slot::MAPPING_LENGTH).or_else(|| a.slot(slot::SEQUENCE_LENGTH)) {
        Some(slot) => {
            r.fallback(Resort::Length);
            Ok(length_by(r, &slot)? > 0)
        }
        None => {
            r.lookup(a.class(), name!("__len__"));
            Ok(true_by_default(r))
        }
    }
}

#[inline(never)]
fn ask_methods(r: impl Recorder, a: &Object) -> Result<bool> {
    if let Some(method) = Method::find_optional(r, a, name!("__bool__"))? {
        if NONE_HAS_ITS_OWN_MESSAGE && method.is_none() {
            return raise!(
                PyTypeError,
                "'{}' cannot be interpreted as a boolean",
                a.class().name(200)
            );
        }
        let result = method.call(r, &[a])?;
        return result.as_bool().map_or_else(|| not_a_bool(a, &result), Ok);
    }
    match Method::find_optional(r, a, name!("__len__"))? {
        // On this path CPython does not check that the length is one.
        Some(method) => truth_of_result(r, method.call(r, &[a])?),
        None => Ok(true_by_default(r)),
    }
}

#[inline(always)]
fn true_by_default(r: impl Recorder) -> bool {
    r.note("an object with neither is true");
    true
}

#[cold]
fn not_a_bool(a: &Object, result: &Object) -> Result<bool> {
    let older =
        format!("__bool__ should return bool, returned {}", result.class().name(usize::MAX));
    let complaint = special::wrong_result((a, "__bool__"), (result, "a bool"), older)?;
    raise!(PyTypeError, "{complaint}")
}
