//! The contents of numbers, strings and lists of exactly the built-in types.

use pyo3::ffi;

use crate::{Class, Object, Owned, Result, Type};

impl Object {
    #[inline(always)]
    pub fn exact_float(&self) -> Option<f64> {
        let is_float = self.class().is(Type::float());
        is_float.then(|| unsafe { ffi::PyFloat_AS_DOUBLE(self.as_ptr()) })
    }

    #[inline(always)]
    pub fn exact_str_length(&self) -> Option<isize> {
        // Before 3.12, a string made by a deprecated API has no length until it is first used.
        let is_str = cfg!(Py_3_12) && self.class().is(Type::str());
        is_str.then(|| unsafe { (*self.as_ptr().cast::<ffi::PyASCIIObject>()).length })
    }

    /// Puts `value` in place of an item of an exact list. False if there is no such item.
    #[inline(always)]
    pub fn replace_list_item(&self, index: usize, value: &Object) -> bool {
        let (list, index) = (self.as_ptr(), index as isize);
        if !self.class().is(Type::list()) || !(0..unsafe { ffi::Py_SIZE(list) }).contains(&index) {
            return false;
        }
        unsafe {
            let old = ffi::PyList_GET_ITEM(list, index);
            ffi::PyList_SET_ITEM(list, index, value.to_owned().into_ptr());
            ffi::Py_DECREF(old);
        }
        true
    }
}

#[inline(always)]
pub fn long(value: i64) -> Result<Owned> {
    unsafe { Owned::take(ffi::PyLong_FromLongLong(value)) }
}

#[inline(always)]
pub fn float(value: f64) -> Result<Owned> {
    unsafe { Owned::take(ffi::PyFloat_FromDouble(value)) }
}
