//! `__index__`, by which any object can stand for an integer.

use pyo3::exceptions::PyDeprecationWarning;
use pyo3::{PyErr, PyTypeInfo};
use unsugar_cpython::{
    self as cpython, Class, Object, Owned, Result, Size, Type, name, raise, slot,
};

use crate::recorder::Recorder;
use crate::special;

const SUBCLASS_IS_DEPRECATED: &str = "The ability to return an instance of a strict subclass of int is deprecated, \
    and may be removed in a future version of Python.";

#[inline(always)]
pub fn is_index(a: &Object) -> bool {
    a.slot(slot::INDEX).is_some()
}

/// The `int` that `a` stands for.
#[inline]
pub fn index(r: impl Recorder, a: &Object) -> Result<Owned> {
    if a.is_int() {
        return Ok(a.to_owned());
    }
    let name = name!("__index__");
    let result = match a.slot(slot::INDEX) {
        Some(slot) if slot.is_in_python() => special::call(r, name, &[a])?,
        Some(slot) => r.leaf(name, &[a], || slot.call())?,
        None => {
            r.lookup(a.class(), name);
            return raise!(
                PyTypeError,
                "'{}' object cannot be interpreted as an integer",
                a.class().name(200)
            );
        }
    };
    if !result.class().is(Type::int()) {
        object_to_result(a, &result)?;
    }
    Ok(result)
}

/// The same as a machine integer, or the error `E` where it does not fit.
#[inline]
pub fn to_size<E: PyTypeInfo>(r: impl Recorder, a: &Object) -> Result<isize> {
    match index(r, a)?.as_size() {
        Some(Size::Fits(size)) => Ok(size),
        _ => Err(cpython::raise_message::<E>(&format!(
            "cannot fit '{}' into an index-sized integer",
            a.class().name(200)
        ))),
    }
}

/// Warns of a subclass of `int`, and refuses anything else.
#[cold]
fn object_to_result(a: &Object, result: &Object) -> Result<()> {
    let older = format!("__index__ returned non-int (type {})", result.class().name(200));
    let complaint = special::wrong_result((a, "__index__"), (result, "an int"), older)?;
    if !result.is_int() {
        return raise!(PyTypeError, "{complaint}");
    }
    cpython::attached(|py| {
        let message = std::ffi::CString::new(format!("{complaint}.  {SUBCLASS_IS_DEPRECATED}"))?;
        PyErr::warn(py, &py.get_type::<PyDeprecationWarning>(), &message, 1)
    })
}
