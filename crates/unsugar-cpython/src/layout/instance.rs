//! Where an instance keeps its attributes. See `pycore_object.h` and `pycore_dict.h`.
//!
//! From 3.11 they are in a bare array until something asks for `__dict__`. The C API can read them
//! alone only by making that dict, which would leave every object larger and slower for good.

use std::cell::Cell;
use std::ptr;

use pyo3::prelude::*;
use pyo3::{ffi, types::PyDict};

use crate::cache::{Position, cached};
use crate::collection::same_text;
use crate::process::{Guarded, with_probe_class};
use crate::{Class, Flag, Object, Owned, Type, name};

/// Elsewhere even the check could follow a wild pointer.
const IS_KNOWN: bool = cfg!(all(Py_3_11, not(Py_3_16), not(Py_GIL_DISABLED)));

const INLINE_VALUES: Flag = Flag(1 << 2);

/// The flag of the classes whose instances may be read. It is none until the check has passed.
static READABLE: Guarded<Cell<Flag>> = Guarded::cell(Flag(0));

type Words = *const *mut ffi::PyObject;

/// The names that the instances of a class share. Their hash table follows, and then the entries.
#[repr(C)]
struct SharedKeys {
    references: isize,
    log2_size: u8,
    log2_table_bytes: u8,
    kind: u8,
    version: u32,
    usable: isize,
    count: isize,
}

/// What an instance has for a name.
pub enum Stored {
    /// It has the array, and this is the name's value there.
    Value(Option<Owned>),
    /// It has this dict, or nothing yet.
    Dict(Option<Owned>),
}

/// `None` unless the interpreter manages this object's attributes.
#[inline(always)]
pub fn stored(object: &Object, name: &Object) -> Option<Stored> {
    let class = object.class();
    if !IS_KNOWN || !class.has_flag(READABLE.get()) {
        return None;
    }
    let (dict, array) = unsafe { dict_and_array(object) };
    if array.is_null() {
        return Some(Stored::Dict(unsafe { Owned::borrow(dict) }));
    }
    let position = match cached(class, name).map(|entry| entry.position.get()) {
        Some(Position::At(index)) => Some(index),
        Some(Position::NotAmong(count))
            if unsafe { shared_entries(class) }.len() == usize::from(count) =>
        {
            None
        }
        // A subclass of `str` has its own say in how a dict finds it.
        _ if !name.class().is(Type::str()) => return None,
        _ => unsafe { find_position(class, name) },
    };
    Some(Stored::Value(
        position.and_then(|index| unsafe { Owned::borrow(*array.add(index.into())) }),
    ))
}

impl Object {
    /// Its own attribute, if earlier lookups have shown where that is, and that its class has none
    /// of that name. It is only a shortcut, and may be `None` for any.
    #[inline(always)]
    pub fn known_attribute(&self, name: &Object) -> Option<Owned> {
        let entry = cached(self.class(), name).filter(|entry| IS_KNOWN && entry.is_absent())?;
        let Position::At(index) = entry.position.get() else {
            return None;
        };
        // Only `stored` and the check note a position, and only for a class that has the flag.
        let (_, array) = unsafe { dict_and_array(self) };
        (!array.is_null()).then(|| unsafe { Owned::borrow(*array.add(index.into())) })?
    }
}

/// The dict counts only if the array is null.
///
/// # Safety
/// The object's class has [`Flag::MANAGED_DICT`].
#[inline(always)]
unsafe fn dict_and_array(object: &Object) -> (*mut ffi::PyObject, Words) {
    let (class, words): (_, Words) = (object.class(), object.as_ptr().cast());
    unsafe {
        let dict = *words.sub(3);
        let array = if cfg!(Py_3_13) {
            // After the fields come four bytes, the last of which says whether it is in use.
            let header = words.byte_offset((*class.as_type_ptr()).tp_basicsize);
            let in_use = class.has_flag(INLINE_VALUES) && *header.cast::<u8>().add(3) != 0;
            if in_use { header.add(1) } else { ptr::null() }
        } else if cfg!(Py_3_12) {
            // The dict's word is tagged when it holds the array instead.
            if dict.addr() & 1 == 1 { dict.byte_add(1).cast() } else { ptr::null() }
        } else {
            (*words.sub(4)).cast()
        };
        (dict, array)
    }
}

/// Each is a name and an unused word, in the order of the array. There are at most 30.
///
/// # Safety
/// An instance of `class` has an array, and no Python code runs while the result is held.
#[inline(always)]
unsafe fn shared_entries<'a>(class: impl Class) -> &'a [[*mut ffi::PyObject; 2]] {
    unsafe {
        let keys = (*class.as_type_ptr().cast::<ffi::PyHeapTypeObject>()).ht_cached_keys;
        let keys = keys.cast::<SharedKeys>();
        let entries = keys.add(1).byte_add(1 << (*keys).log2_table_bytes);
        std::slice::from_raw_parts(entries.cast(), (*keys).count as usize)
    }
}

/// # Safety
/// An instance of `class` has an array.
#[cold]
unsafe fn find_position(class: impl Class, name: &Object) -> Option<u8> {
    let entries = unsafe { shared_entries(class) };
    let index =
        entries.iter().position(|&[key, _]| same_text(unsafe { Object::from_ptr(key) }, name));
    let index = index.map(|index| index as u8);
    if let Some(entry) = cached(class, name) {
        entry.position.set(index.map_or(Position::NotAmong(entries.len() as u8), Position::At));
    }
    index
}

pub fn check(py: Python<'_>) -> PyResult<()> {
    if !IS_KNOWN {
        return Ok(());
    }
    let (first, second, replacement) = (name!("first"), name!("second"), PyDict::new(py));
    let agrees = with_probe_class(py, [], |class| {
        let probe = class.call(&[])?;
        probe.bound().setattr(first.as_str(), second.bound())?;
        probe.bound().setattr(second.as_str(), first.bound())?;
        let has_array = class.has_flag(Flag::MANAGED_DICT)
            && unsafe {
                let (_, array) = dict_and_array(&probe);
                !array.is_null()
                    && *array.cast::<[*mut ffi::PyObject; 2]>() == [second.as_ptr(), first.as_ptr()]
                    && find_position(class, second) == Some(1)
            };
        probe.bound().setattr("__dict__", &replacement)?;
        Ok(has_array && unsafe { dict_and_array(&probe) } == (replacement.as_ptr(), ptr::null()))
    })?;
    READABLE.set(if agrees { Flag::MANAGED_DICT } else { Flag(0) });
    Ok(())
}
