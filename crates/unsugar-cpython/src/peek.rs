//! Reads what objects hold, without running any of the program's code.

use std::ffi::{c_int, c_void};
use std::ptr;

use pyo3::ffi;

use crate::{Class, Object, Owned, Raised, interpreter};

impl Object {
    #[inline(always)]
    pub fn reference_count(&self) -> isize {
        unsafe { ffi::Py_REFCNT(self.as_ptr()) }
    }

    /// The code points of a `str`, or of an instance of a subclass. Nothing is cached on it.
    #[inline]
    pub fn code_points(&self) -> impl ExactSizeIterator<Item = u32> {
        let length =
            if self.is_str() { unsafe { ffi::PyUnicode_GetLength(self.as_ptr()) } } else { 0 };
        (0..length).map(|index| unsafe { ffi::PyUnicode_ReadChar(self.as_ptr(), index) })
    }

    /// The first entries in the storage of a `dict`, or of an instance of a subclass.
    pub fn first_entries(&self, count: usize) -> Vec<(Owned, Owned)> {
        let (mut position, mut key, mut value) = (0, ptr::null_mut(), ptr::null_mut());
        let next = || unsafe {
            let found = ffi::PyDict_Next(self.as_ptr(), &mut position, &mut key, &mut value) != 0;
            found.then(|| Owned::borrow(key).zip(Owned::borrow(value)))?
        };
        std::iter::from_fn(next).take(count).collect()
    }
}

/// Stays the same until the class or one of its bases changes. Some classes have none.
#[inline(always)]
pub fn version_of(class: impl Class) -> Option<(u32, usize)> {
    let class = unsafe { &*class.as_type_ptr() };
    // From 3.13, a new `__name__` leaves the tag as it is.
    (class.tp_version_tag != 0).then_some((class.tp_version_tag, class.tp_name.addr()))
}

/// A class's own namespace.
pub fn namespace_of(class: impl Class) -> Option<Owned> {
    #[cfg(Py_3_12)]
    return unsafe { Owned::take(ffi::PyType_GetDict(class.as_type_ptr())) }
        .map_err(Raised::clear)
        .ok();
    #[cfg(not(Py_3_12))]
    return unsafe { Owned::borrow((*class.as_type_ptr()).tp_dict) };
}

/// Tells the running thread apart from the others that are alive.
#[inline(always)]
pub fn thread_address() -> usize {
    unsafe { ffi::PyThreadState_Get() }.addr()
}

/// Takes the pending exception, and raises it again where the main thread next handles signals.
pub fn raise_soon(error: Raised) {
    extern "C" fn raise(exception: *mut c_void) -> c_int {
        if let Ok(exception) = unsafe { Owned::take(exception.cast()) } {
            let Raised = interpreter::reraise(exception);
        }
        -1
    }
    let exception = interpreter::catch(error).into_ptr();
    unsafe { ffi::Py_AddPendingCall(Some(raise), exception.cast()) };
}
