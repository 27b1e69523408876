//! Remembers what a type's MRO gave for a name, for as long as the type keeps its version.
//!
//! The interpreter has the same cache, but reaching it costs more than the rest of an operation.

use std::cell::Cell;
use std::ptr;

use pyo3::ffi;

use crate::process::Guarded;
use crate::symbols::_PyType_Lookup;
use crate::{Class, Object, Owned, Type};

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

impl Entry {
    /// Whether no class along the MRO has the name.
    #[inline(always)]
    pub fn is_absent(&self) -> bool {
        self.found.get().is_null()
    }
}

/// A name's place among those that a class's instances share.
#[derive(Clone, Copy)]
#[repr(u8)]
pub enum Position {
    Unknown,
    At(u8),
    /// It is not one of the first so many.
    NotAmong(u8),
}

static TABLE: Guarded<[Entry; SIZE]> = Guarded(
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
    &TABLE[(version as usize ^ (name.as_ptr().addr() >> 4)) % SIZE]
}

#[inline(always)]
pub fn lookup(class: impl Class, name: &Object) -> Option<Owned> {
    match cached(class, name) {
        Some(entry) => unsafe { Owned::borrow(entry.found.get()) },
        None => lookup_afresh(&class.hold(), name),
    }
}

#[inline(always)]
pub fn cached(class: impl Class, name: &Object) -> Option<&'static Entry> {
    let entry = entry(version(class), name);
    let is_current = entry.version.get() == version(class) && entry.name.get() == name.as_ptr();
    (VERSIONS_ARE_UNIQUE && is_current).then_some(entry)
}

/// 0 if it has none.
#[inline(always)]
fn version(class: impl Class) -> u32 {
    unsafe { (*class.as_type_ptr()).tp_version_tag }
}

#[cfg_attr(Py_3_11, cold)]
#[cfg_attr(not(Py_3_11), inline)]
fn lookup_afresh(class: &Type, name: &Object) -> Option<Owned> {
    let before = version(class);
    let found = unsafe { _PyType_Lookup(class.as_type_ptr(), name.as_ptr()) };
    // A namespace can have keys whose `__eq__` changes the class.
    let is_steady = before != 0 && before == version(class);
    if VERSIONS_ARE_UNIQUE && is_steady && name.class().is(Type::str()) {
        let entry = entry(before, name);
        entry.version.set(before);
        entry.found.set(found);
        entry.position.set(Position::Unknown);
        // Releasing an exact `str` runs no Python code.
        unsafe { ffi::Py_XDECREF(entry.name.replace(name.to_owned().into_ptr())) };
    }
    unsafe { Owned::borrow(found) }
}
