//! `obj[key]`, its assignment and its deletion.
//!
//! A mapping's slot takes any key, slices included. A type that has only a sequence's slot takes
//! an index, counted from the end if negative. A class is subscripted by `__class_getitem__`.

use pyo3::exceptions::PyIndexError;
use unsugar_cpython::{
    self as cpython, Class, Name, Object, Owned, Result, Type, name, raise, slot,
};
use unsugar_record::Resort;

use crate::attribute::getattr_optional;
use crate::index::{is_index, to_size};
use crate::length::length_by;
use crate::recorder::Recorder;
use crate::{shortcut, special};

/// From 3.11 the error names the class, and `__class_getitem__ = None` opts out.
const CLASSES_HAVE_THEIR_OWN_ERROR: bool = cfg!(Py_3_11);

#[inline(always)]
pub fn getitem(r: impl Recorder, object: &Object, key: &Object) -> Result<Owned> {
    match object.slot(slot::GET_ITEM) {
        Some(slot) if slot.is_in_python() => call_method(r, name!("__getitem__"), &[object, key]),
        Some(slot) => r.leaf(
            name!("__getitem__"),
            &[object, key],
            #[inline(always)]
            || shortcut::item(object, key).map_or_else(|| slot.call(key), Ok),
        ),
        None => get_without_mapping(r, object, key),
    }
}

#[inline(always)]
pub fn setitem(r: impl Recorder, object: &Object, key: &Object, value: &Object) -> Result<()> {
    change(r, name!("__setitem__"), &[object, key, value])
}

#[inline(always)]
pub fn delitem(r: impl Recorder, object: &Object, key: &Object) -> Result<()> {
    change(r, name!("__delitem__"), &[object, key])
}

#[inline(never)]
fn call_method(r: impl Recorder, name: &'static Name, operands: &[&Object]) -> Result<Owned> {
    special::call(r, name, operands)
}

#[inline(never)]
fn get_without_mapping(r: impl Recorder, object: &Object, key: &Object) -> Result<Owned> {
    let name = name!("__getitem__");
    if object.slot(slot::GET_AT_INDEX).is_some() {
        let index = to_index(r, key)?;
        // The key's `__index__` may have changed the object's class.
        let Some(slot) = object.slot(slot::GET_AT_INDEX) else {
            return refuse(object, "does not support indexing");
        };
        let index = from_start(r, object, index)?;
        return r.leaf(name, &[object, key], || slot.call(index));
    }
    r.lookup(object.class(), name);
    if let Some(class) = object.as_type() {
        if class.is(Type::metatype()) {
            r.note("`type` itself makes a generic alias");
            return cpython::generic_alias(class, key);
        }
        r.fallback(Resort::ClassGetitem);
        let name = name!("__class_getitem__");
        match getattr_optional(r, class, name)? {
            Some(method) if !(CLASSES_HAVE_THEIR_OWN_ERROR && method.is_none()) => {
                return r.call(class, name, &[class, key], || method.call(&[key]));
            }
            _ if CLASSES_HAVE_THEIR_OWN_ERROR => {
                return raise!(PyTypeError, "type '{}' is not subscriptable", class.name(200));
            }
            _ => {}
        }
    }
    refuse(object, "is not subscriptable")
}

/// `operands` are the object, the key, and the value unless this is a deletion.
#[inline(always)]
fn change(r: impl Recorder, name: &'static Name, operands: &[&Object]) -> Result<()> {
    match operands[0].slot(slot::SET_ITEM) {
        Some(slot) if slot.is_in_python() => call_method(r, name, operands).map(drop),
        Some(slot) => r.leaf(
            name,
            operands,
            #[inline(always)]
            || {
                let (key, value) = (operands[1], operands.get(2).copied());
                let done = value.and_then(|value| shortcut::set_item(slot.receiver(), key, value));
                done.map_or_else(|| slot.call(key, value), Ok)
            },
        ),
        None => change_without_mapping(r, name, operands),
    }
}

#[inline(never)]
fn change_without_mapping(
    r: impl Recorder,
    name: &'static Name,
    operands: &[&Object],
) -> Result<()> {
    let (object, key, value) = (operands[0], operands[1], operands.get(2).copied());
    // CPython converts an index before it finds whether there is any use for it.
    let is_indexed = object.class().has_sequence_table()
        && (is_index(key) || object.slot(slot::SET_AT_INDEX).is_some());
    if is_indexed {
        let index = to_index(r, key)?;
        if let Some(slot) = object.slot(slot::SET_AT_INDEX) {
            let index = from_start(r, object, index)?;
            return r.leaf(name, operands, || slot.call(index, value));
        }
    }
    r.lookup(object.class(), name);
    let refusal = match value {
        Some(_) => "does not support item assignment",
        None if is_indexed => "doesn't support item deletion",
        None => "does not support item deletion",
    };
    refuse(object, refusal)
}

fn to_index(r: impl Recorder, key: &Object) -> Result<isize> {
    if !is_index(key) {
        r.lookup(key.class(), name!("__index__"));
        return raise!(
            PyTypeError,
            "sequence index must be integer, not '{}'",
            key.class().name(200)
        );
    }
    to_size::<PyIndexError>(r, key)
}

fn from_start(r: impl Recorder, sequence: &Object, index: isize) -> Result<isize> {
    match sequence.slot(slot::SEQUENCE_LENGTH) {
        Some(slot) if index < 0 => Ok(index + length_by(r, &slot)?),
        _ => Ok(index),
    }
}

#[cold]
fn refuse<T>(object: &Object, refusal: &str) -> Result<T> {
    raise!(PyTypeError, "'{}' object {refusal}", object.class().name(200))
}
