//! Remembers what a type's MRO gave for a name, for as long as the type keeps its version.
//!
//! The interpreter has the same cache, but reaching it costs more than the rest of an operation.

use std::cell::Cell;
use std::ptr;

use pyo3::ffi;

use super::{Object, Owned, Type};

unsafe extern "C" {
    // Private by name, but exported by every supported version.
    fn _PyType_Lookup(
        class: *mut ffi::PyTypeObject,
        name: *mut ffi::PyObject,
    ) -> *mut ffi::PyObject;
}

/// On 3.10, `sys._clear_type_cache` starts the numbering again.
const VERSIONS_ARE_UNIQUE: bool = cfg!(all(Py_3_11, not(Py_GIL_DISABLED)));
const SIZE: usize = 4096;

#[repr(align(32))]
pub struct Entry {
    version: Cell<u32>,
    /// A strong reference to an exact `str`, so that no other comes to have its address.
    name: Cell<*mut ffi::PyObject>,
    /// Null, or borrowed from a class, which changes the version when it lets go.
    found: Cell<*mut ffi::PyObject>,
    /// Where instances keep an attribute of that name.
    pub position: Cell<Position>,
}

/// A name's place among those that a class's instances share.
#[derive(Clone, Copy)]
#[repr(u8)]
#[cfg_attr(any(not(Py_3_11), Py_3_16, Py_GIL_DISABLED), expect(dead_code))]
pub enum Position {
    Unknown,
    At(u8),
    /// It is not one of the first so many.
    NotAmong(u8),
}

struct Table([Entry; SIZE]);

// The GIL guards it.
unsafe impl Sync for Table {}

static TABLE: Table = Table(
    [const {
        Entry {
            version: Cell::new(0),
            name: Cell::new(ptr::null_mut()),
            found: Cell::new(ptr::null_mut()),
            position: Cell::new(Position::Unknown),
        }
    }; SIZE],
);

#[inline(always)]
fn entry(version: u32, name: &Object) -> &'static Entry {
    &TABLE.0[(version as usize ^ (name.as_ptr().addr() >> 4)) % SIZE]
}

impl Type {
    /// The first value for `name` in the namespaces along the MRO, not yet bound.
    #[inline(always)]
    pub fn lookup(&self, name: &Object) -> Option<Owned> {
        debug_assert!(name.is_str());
        let found = match self.cached(name) {
            Some(entry) => entry.found.get(),
            None => self.lookup_afresh(name),
        };
        (!found.is_null()).then(|| unsafe { Object::from_ptr(found) }.to_owned())
    }

    #[inline(always)]
    pub(super) fn cached(&self, name: &Object) -> Option<&'static Entry> {
        let entry = entry(self.version(), name);
        let is_current = entry.version.get() == self.version() && entry.name.get() == name.as_ptr();
        (VERSIONS_ARE_UNIQUE && is_current).then_some(entry)
    }

    /// 0 if it has none.
    #[inline(always)]
    fn version(&self) -> u32 {
        unsafe { (*self.as_type_ptr()).tp_version_tag }
    }

    #[cfg_attr(Py_3_11, cold)]
    fn lookup_afresh(&self, name: &Object) -> *mut ffi::PyObject {
        let version = self.version();
        let found = unsafe { _PyType_Lookup(self.as_type_ptr(), name.as_ptr()) };
        // A namespace can have keys whose `__eq__` changes the class.
        let is_steady = version != 0 && version == self.version();
        if VERSIONS_ARE_UNIQUE && is_steady && name.class().is(Type::str()) {
            let entry = entry(version, name);
            entry.version.set(version);
            entry.found.set(found);
            entry.position.set(Position::Unknown);
            // Releasing an exact `str` runs no Python code.
            unsafe { ffi::Py_XDECREF(entry.name.replace(name.to_owned().into_ptr())) };
        }
        found
    }
}
