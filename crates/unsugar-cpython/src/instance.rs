//! An instance's own attributes, wherever they are stored.
//!
//! From 3.11, an instance keeps its attributes in a bare array until something asks for its
//! `__dict__`. The C API can read them alone only by making that dict, which would leave every
//! object larger and slower for good. So this reads the array, by each version's layout.

use pyo3::ffi;

use crate::{Class, Object, Owned, Result, Type};

unsafe extern "C" {
    // Private by name, but exported by every supported version.
    fn _PyObject_GetDictPtr(object: *mut ffi::PyObject) -> *mut *mut ffi::PyObject;
}

type Place = *mut *mut ffi::PyObject;

enum Storage {
    /// The array, and the name's index if any instance of the class has had that attribute.
    #[cfg_attr(any(not(Py_3_11), Py_3_16, Py_GIL_DISABLED), expect(dead_code))]
    Array(Place, Option<usize>),
    /// The dict, or null.
    Dict(*mut ffi::PyObject),
}

impl Object {
    /// What `__dict__` holds, or would hold, for `name`.
    #[inline(always)]
    pub fn own_attribute(&self, name: &Object) -> Result<Option<Owned>> {
        let owned = |value: *mut ffi::PyObject| {
            (!value.is_null()).then(|| unsafe { Object::from_ptr(value) }.to_owned())
        };
        match self.storage(name) {
            Storage::Array(array, index) => {
                Ok(index.and_then(|index| owned(unsafe { *array.add(index) })))
            }
            Storage::Dict(dict) => owned(dict).map_or(Ok(None), |dict| dict.dict_item(name)),
        }
    }

    /// Stores an attribute in the array. False if that has no place for it.
    #[inline(always)]
    pub fn store_own_attribute(&self, name: &Object, value: &Object) -> bool {
        // A dict that shares the array may have watchers to tell.
        let Some(Storage::Array(array, Some(index))) = layout::managed(self, name, false) else {
            return false;
        };
        match unsafe { Owned::take(array.add(index).replace(value.to_owned().into_ptr())) } {
            Ok(old) => drop(old),
            Err(_) => unsafe { layout::add_to_order(array, index) },
        }
        true
    }

    #[inline(always)]
    fn storage(&self, name: &Object) -> Storage {
        layout::managed(self, name, true).unwrap_or_else(|| unsafe {
            let place = match (*self.class().as_type_ptr()).tp_dictoffset {
                0 => None,
                offset @ 1.. => (self.as_ptr() as Place).byte_offset(offset).as_ref(),
                _ => _PyObject_GetDictPtr(self.as_ptr()).as_ref(),
            };
            Storage::Dict(place.map_or(std::ptr::null_mut(), |dict| *dict))
        })
    }

    /// The class after which a `super` object searches, its object, and that object's type.
    pub fn super_parts(&self) -> Option<[Owned; 3]> {
        if !self.class().is_subtype(Type::super_()) {
            return None;
        }
        // They are its only fields, and null in an unbound one.
        let parts = unsafe { self.as_ptr().add(1).cast::<[Option<&Object>; 3]>().read() };
        Some([parts[0]?, parts[1]?, parts[2]?].map(Object::to_owned))
    }
}

#[cfg(any(not(Py_3_11), Py_3_16, Py_GIL_DISABLED))]
mod layout {
    pub fn managed(_: &super::Object, _: &super::Object, _: bool) -> Option<super::Storage> {
        None
    }

    pub unsafe fn add_to_order(_: super::Place, _: usize) {}
}

/// These mirror `pycore_object.h` and `pycore_dict.h`.
#[cfg(not(any(not(Py_3_11), Py_3_16, Py_GIL_DISABLED)))]
mod layout {
    use pyo3::ffi;

    use super::{Object, Place, Storage};
    use crate::cache::{Position, cached};
    use crate::{Class, ClassOf, Flag, Type};

    const INLINE_VALUES: Flag = Flag(1 << 2);
    const MANAGED_DICT: Flag = Flag(1 << 4);

    /// The names that all instances of a class share: a hash table of indices, then the entries.
    #[repr(C)]
    struct SharedKeys {
        references: isize,
        log2_size: u8,
        log2_index_bytes: u8,
        kind: u8,
        version: u32,
        usable: isize,
        entries: isize,
        /// There are at most 30 names, so an index is one byte.
        indices: [i8; 0],
    }

    /// The storage of an object whose dict the interpreter manages.
    /// `shared` allows an array that a dict is a view of.
    #[inline(always)]
    pub fn managed(object: &Object, name: &Object, shared: bool) -> Option<Storage> {
        let class = object.class();
        if !class.has_flag(MANAGED_DICT) {
            return None;
        }
        let words: Place = object.as_ptr().cast();
        let dict = unsafe { *words.sub(3) };
        let array: Place = unsafe {
            if cfg!(Py_3_13) {
                // After the fields come four bytes, the last of which says whether it is in use.
                let header = words.byte_offset((*class.as_type_ptr()).tp_basicsize);
                let in_use = class.has_flag(INLINE_VALUES) && *header.cast::<u8>().add(3) != 0;
                if in_use && (shared || dict.is_null()) {
                    header.add(1)
                } else {
                    std::ptr::null_mut()
                }
            } else if cfg!(Py_3_12) {
                // The dict's word is tagged when it holds the array instead.
                if dict.addr() & 1 == 1 { dict.byte_add(1).cast() } else { std::ptr::null_mut() }
            } else {
                (*words.sub(4)).cast()
            }
        };
        if array.is_null() {
            return Some(Storage::Dict(dict));
        }
        let index = match cached(class, name).map(|entry| entry.position.get()) {
            Some(Position::At(index)) => Some(index.into()),
            Some(Position::NotAmong(count)) if key_count(class) == count => None,
            // A subclass of `str` has its own say in how a dict finds it.
            _ if !name.class().is(Type::str()) => return None,
            _ => find_position(class, name),
        };
        Some(Storage::Array(array, index))
    }

    /// Notes that an attribute is the newest, for when a dict is made.
    ///
    /// # Safety
    /// `managed` gave the array and the index, and that place was empty.
    #[inline(always)]
    pub unsafe fn add_to_order(array: Place, index: usize) {
        unsafe {
            if cfg!(Py_3_13) {
                // The header starts with the capacity and the size. The order follows the values.
                let [capacity, size] = &mut *array.sub(1).cast::<[u8; 2]>();
                let order = array.add((*capacity).into()).cast::<u8>();
                *order.add((*size).into()) = index as u8;
                *size += 1;
            } else {
                // The order grows downwards from the size.
                let size = array.cast::<u8>().sub(2);
                *size += 1;
                *size.sub((*size).into()) = index as u8;
            }
        }
    }

    #[inline(always)]
    fn key_count(class: ClassOf) -> u8 {
        unsafe { (*keys(class)).entries as u8 }
    }

    /// The keys of a class whose instances have arrays.
    #[inline(always)]
    fn keys(class: ClassOf) -> *const SharedKeys {
        unsafe { (*class.as_type_ptr().cast::<ffi::PyHeapTypeObject>()).ht_cached_keys }.cast()
    }

    #[cold]
    fn find_position(class: ClassOf, name: &Object) -> Option<usize> {
        let index = index_of(class, name);
        if let Some(entry) = cached(class, name) {
            entry.position.set(match index {
                Some(index) => Position::At(index as u8),
                None => Position::NotAmong(key_count(class)),
            });
        }
        index
    }

    /// Probes the keys as a dict does, for an exact `str`.
    fn index_of(class: ClassOf, name: &Object) -> Option<usize> {
        let cached_hash =
            |text: *mut ffi::PyObject| unsafe { (*text.cast::<ffi::PyASCIIObject>()).hash };
        let name = name.as_ptr();
        unsafe {
            let hash = match cached_hash(name) {
                -1 => ffi::PyObject_Hash(name),
                hash => hash,
            };
            let keys = keys(class);
            let indices = (&raw const (*keys).indices).cast::<i8>();
            let entries =
                indices.add(1 << (*keys).log2_index_bytes).cast::<[*mut ffi::PyObject; 2]>();
            let mask = (1 << (*keys).log2_size) - 1;
            let (mut bucket, mut perturbation) = (hash as usize & mask, hash as usize);
            loop {
                // Names are never removed, so a negative index is an empty bucket.
                let index = usize::try_from(*indices.add(bucket)).ok()?;
                let [key, _] = *entries.add(index);
                if key == name
                    || (cached_hash(key) == hash && ffi::PyUnicode_Compare(key, name) == 0)
                {
                    return Some(index);
                }
                perturbation >>= 5;
                bucket = (bucket * 5 + 1).wrapping_add(perturbation) & mask;
            }
        }
    }
}
