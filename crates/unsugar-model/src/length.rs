//! `len(a)`.

use pyo3::exceptions::PyOverflowError;
use unsugar_cpython::slot::{self, Filled};
use unsugar_cpython::{Class, Object, Result, Size, name, raise};

use crate::index::{index, to_size};
use crate::recorder::Recorder;
use crate::special;

#[inline]
pub fn len(r: impl Recorder, a: &Object) -> Result<isize> {
    match a.slot(slot::SEQUENCE_LENGTH).or_else(|| a.slot(slot::MAPPING_LENGTH)) {
        Some(slot) => length_by(r, &slot),
        None => {
            r.lookup(a.class(), name!("__len__"));
            raise!(PyTypeError, "object of type '{}' has no len()", a.class().name(200))
        }
    }
}

#[inline(always)]
pub fn length_by(r: impl Recorder, slot: &Filled<slot::Length>) -> Result<isize> {
    if slot.is_in_python() {
        return call_method(r, slot.receiver());
    }
    r.leaf(name!("__len__"), &[slot.receiver()], || slot.call())
}

#[inline(never)]
fn call_method(r: impl Recorder, a: &Object) -> Result<isize> {
    let length = special::call(r, name!("__len__"), &[a])?;
    let length = index(r, &length)?;
    match length.as_size() {
        Some(Size::Fits(length @ 0..)) => Ok(length),
        Some(Size::Fits(_) | Size::TooSmall) => {
            raise!(PyValueError, "__len__() should return >= 0")
        }
        _ => to_size::<PyOverflowError>(r, &length),
    }
}
