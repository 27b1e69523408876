//! Making and filling the built-in collections and strings.
//!
//! Each C function here checks the type of its arguments, except where a comment says who does.

use std::ffi::c_int;
use std::ptr;

use pyo3::ffi;

use crate::symbols::_PyUnicode_JoinArray;
use crate::{Class, Flag, Object, Owned, Raised, Result, Type, name, raise, slot};

/// The answer of a C function that returns -1 on error.
#[inline(always)]
pub(crate) fn answer(status: c_int) -> Result<bool> {
    if status < 0 { Err(Raised) } else { Ok(status > 0) }
}

#[inline(always)]
pub(crate) fn done(status: c_int) -> Result<()> {
    answer(status).map(drop)
}

/// A position or a count that a lowering wrote.
#[inline(always)]
pub fn index(number: &Object) -> Result<isize> {
    if let Some(small) = number.small_int() {
        return Ok(small as isize);
    }
    match unsafe { ffi::PyLong_AsSsize_t(number.as_ptr()) } {
        -1 => crate::check_pending().map(|()| -1),
        value => Ok(value),
    }
}

#[inline(always)]
pub fn count(number: &Object) -> Result<usize> {
    match index(number)? {
        count @ 0.. => Ok(count as usize),
        _ => raise!(PyValueError, "a count cannot be negative"),
    }
}

/// The size of an exact tuple, list or dict.
#[inline(always)]
pub fn exact_size(object: &Object) -> Option<usize> {
    let class = object.class();
    let size = if class.is(Type::tuple()) || class.is(Type::list()) {
        unsafe { ffi::Py_SIZE(object.as_ptr()) }
    } else if class.is(Type::dict()) {
        unsafe { ffi::PyDict_Size(object.as_ptr()) }
    } else {
        return None;
    };
    Some(size as usize)
}

/// Whether its type has neither `__iter__` nor the `__getitem__` of a sequence.
pub fn lacks_iteration(object: &Object) -> bool {
    unsafe { (*object.class().as_type_ptr()).tp_iter.is_none() && !is_sequence(object) }
}

/// Whether its type has the `__getitem__` of a sequence.
pub fn is_sequence(object: &Object) -> bool {
    unsafe { ffi::PySequence_Check(object.as_ptr()) != 0 }
}

/// Whether it is a `str`, `bytes` or `bytearray`.
pub fn is_text(object: &Object) -> bool {
    object.is_str()
        || unsafe { ffi::PyBytes_Check(object.as_ptr()) | ffi::PyByteArray_Check(object.as_ptr()) }
            != 0
}

pub fn sequence_item(sequence: &Object, index: isize) -> Result<Owned> {
    unsafe { Owned::take(ffi::PySequence_GetItem(sequence.as_ptr(), index)) }
}

#[inline(always)]
pub fn slice(start: &Object, stop: &Object, step: &Object) -> Result<Owned> {
    unsafe { Owned::take(ffi::PySlice_New(start.as_ptr(), stop.as_ptr(), step.as_ptr())) }
}

/// Owned references, seen as the arguments of a call.
#[inline(always)]
pub fn borrowed(items: &[Owned]) -> &[&Object] {
    // `Owned` is a transparent, non-null pointer to a live object.
    unsafe { std::slice::from_raw_parts(items.as_ptr().cast(), items.len()) }
}

#[inline(always)]
pub fn list(items: &[&Object]) -> Result<Owned> {
    let list = unsafe { Owned::take(ffi::PyList_New(items.len() as isize)) }?;
    for (index, item) in (0..).zip(items) {
        // The list is new, and no code runs before it is full.
        unsafe { ffi::PyList_SET_ITEM(list.as_ptr(), index, Object::to_owned(item).into_ptr()) };
    }
    Ok(list)
}

#[inline(always)]
pub fn list_append(list: &Object, item: &Object) -> Result<()> {
    done(unsafe { ffi::PyList_Append(list.as_ptr(), item.as_ptr()) })
}

pub fn list_extend(list: &Object, iterable: &Object) -> Result<()> {
    if !list.class().is(Type::list()) {
        return raise!(PyTypeError, "expected list, not {}", list.class().name(200));
    }
    // `list += iterable`, without the iterable's `__radd__`.
    unsafe { Owned::take(ffi::PySequence_InPlaceConcat(list.as_ptr(), iterable.as_ptr())) }
        .map(drop)
}

/// Shortens a list to its first `length` items.
pub fn list_truncate(list: &Object, length: usize) -> Result<()> {
    let (list, start) = (list.as_ptr(), length as isize);
    done(unsafe { ffi::PyList_SetSlice(list, start, isize::MAX, ptr::null_mut()) })
}

#[inline(always)]
pub fn list_to_tuple(list: &Object) -> Result<Owned> {
    unsafe { Owned::take(ffi::PyList_AsTuple(list.as_ptr())) }
}

/// The items of a list, or none for anything else.
pub fn list_items(list: &Object) -> impl Iterator<Item = Owned> {
    (0..).map_while(|index| list.list_item(index))
}

#[inline(always)]
pub fn set(iterable: Option<&Object>) -> Result<Owned> {
    unsafe { Owned::take(ffi::PySet_New(iterable.map_or(ptr::null_mut(), Object::as_ptr))) }
}

pub fn frozenset(iterable: &Object) -> Result<Owned> {
    unsafe { Owned::take(ffi::PyFrozenSet_New(iterable.as_ptr())) }
}

pub fn to_tuple(iterable: &Object) -> Result<Owned> {
    unsafe { Owned::take(ffi::PySequence_Tuple(iterable.as_ptr())) }
}

#[inline(always)]
pub fn set_add(set: &Object, item: &Object) -> Result<()> {
    done(unsafe { ffi::PySet_Add(set.as_ptr(), item.as_ptr()) })
}

pub fn set_contains(set: &Object, item: &Object) -> Result<bool> {
    answer(unsafe { ffi::PySet_Contains(set.as_ptr(), item.as_ptr()) })
}

#[inline(always)]
pub fn dict() -> Result<Owned> {
    unsafe { Owned::take(ffi::PyDict_New()) }
}

#[inline(always)]
pub fn is_dict(object: &Object) -> bool {
    object.class().has_flag(Flag::DICT)
}

/// Whether `**` reads this straight from a dict's table, whatever else a subclass overrides.
pub fn is_merged_as_dict(object: &Object) -> bool {
    is_dict(object) && object.slot(slot::ITER).is_some_and(|iter| iter.is_as_in(Type::dict()))
}

#[inline(always)]
pub fn dict_set(dict: &Object, key: &Object, value: &Object) -> Result<()> {
    done(unsafe { ffi::PyDict_SetItem(dict.as_ptr(), key.as_ptr(), value.as_ptr()) })
}

pub fn dict_delete(dict: &Object, key: &Object) -> Result<()> {
    done(unsafe { ffi::PyDict_DelItem(dict.as_ptr(), key.as_ptr()) })
}

pub fn dict_update(dict: &Object, mapping: &Object) -> Result<()> {
    done(unsafe { ffi::PyDict_Update(dict.as_ptr(), mapping.as_ptr()) })
}

/// The entries that a dict holds just now, or none for anything else.
pub fn dict_entries(dict: &Object) -> Vec<(Owned, Owned)> {
    let (mut position, mut key, mut value) = (0, ptr::null_mut(), ptr::null_mut());
    let next = || unsafe {
        (ffi::PyDict_Next(dict.as_ptr(), &raw mut position, &raw mut key, &raw mut value) != 0)
            .then(|| (Object::from_ptr(key).to_owned(), Object::from_ptr(value).to_owned()))
    };
    std::iter::from_fn(next).collect()
}

/// Whether its type has the `__getitem__` of a mapping.
pub fn is_mapping(object: &Object) -> bool {
    unsafe { ffi::PyMapping_Check(object.as_ptr()) != 0 }
}

/// A list of what `mapping.keys()` gives.
pub fn mapping_keys(mapping: &Object) -> Result<Owned> {
    unsafe { Owned::take(ffi::PyMapping_Keys(mapping.as_ptr())) }
}

#[inline(always)]
pub fn join(parts: &[&Object]) -> Result<Owned> {
    let (items, count) = (parts.as_ptr().cast(), parts.len() as isize);
    unsafe { Owned::take(_PyUnicode_JoinArray(name!("").as_ptr(), items, count)) }
}

#[inline(always)]
pub fn concatenate(text: &Object, suffix: &Object) -> Result<Owned> {
    unsafe { Owned::take(ffi::PyUnicode_Concat(text.as_ptr(), suffix.as_ptr())) }
}

/// The same, which grows `text` in place if nothing else refers to it.
pub fn append(text: Owned, suffix: &Object) -> Result<Owned> {
    let mut text = text.into_ptr();
    unsafe {
        ffi::PyUnicode_Append(&raw mut text, suffix.as_ptr());
        Owned::take(text)
    }
}

/// The length of a string of exactly the built-in type.
#[inline(always)]
pub fn text_length(text: &Object) -> Option<isize> {
    let length = || unsafe { ffi::PyUnicode_GetLength(text.as_ptr()) };
    text.class().is(Type::str()).then(|| text.exact_str_length().unwrap_or_else(length))
}

pub fn hash(object: &Object) -> Result<isize> {
    Some(unsafe { ffi::PyObject_Hash(object.as_ptr()) }).filter(|hash| *hash != -1).ok_or(Raised)
}

#[inline(always)]
pub fn is_empty_str(text: &Object) -> bool {
    text.is_str() && unsafe { ffi::PyUnicode_GetLength(text.as_ptr()) } == 0
}

/// Whether both are strings, and have the same characters.
#[inline(always)]
pub fn same_text(a: &Object, b: &Object) -> bool {
    let equal = || unsafe { ffi::PyUnicode_Compare(a.as_ptr(), b.as_ptr()) } == 0;
    a.is_str() && b.is_str() && (a.is(b) || equal())
}

#[inline(always)]
pub fn str(object: &Object) -> Result<Owned> {
    unsafe { Owned::take(ffi::PyObject_Str(object.as_ptr())) }
}

pub fn repr(object: &Object) -> Result<Owned> {
    unsafe { Owned::take(ffi::PyObject_Repr(object.as_ptr())) }
}

pub fn ascii(object: &Object) -> Result<Owned> {
    unsafe { Owned::take(ffi::PyObject_ASCII(object.as_ptr())) }
}
