//! `iter`, `next` and `any`.
//!
//! An object is iterated by `__iter__`, or else by giving `__getitem__` the indices from 0 up.

use pyo3::exceptions::PyStopIteration;
use pyo3::types::PyAnyMethods;
use unsugar_cpython::{
    self as cpython, Class, Flag, Object, Owned, Raised, Result, name, raise, slot,
};
use unsugar_record::{Function, Resort};

use crate::recorder::{Off, Recorder};
use crate::special::{self, Method};
use crate::truth::truth;

#[inline]
pub fn iter(r: impl Recorder, iterable: &Object) -> Result<Owned> {
    let name = name!("__iter__");
    let iterator = match iterable.slot(slot::ITER) {
        Some(slot) if slot.is_in_python() => ask_methods(r, iterable)?,
        Some(slot) => r.leaf(name, &[iterable], || slot.call())?,
        None => {
            r.lookup(iterable.class(), name);
            r.lookup(iterable.class(), name!("__getitem__"));
            let is_dict = iterable.class().has_flag(Flag::DICT);
            return by_index_if(
                r,
                iterable,
                !is_dict && iterable.slot(slot::GET_AT_INDEX).is_some(),
            );
        }
    };
    if iterator.is_iterator() { Ok(iterator) } else { not_an_iterator(iterable, &iterator) }
}

#[inline(never)]
fn ask_methods(r: impl Recorder, iterable: &Object) -> Result<Owned> {
    let has_getitem = match Method::find_forgiving(r, iterable, name!("__iter__"))? {
        Some(method) if method.is_none() => false,
        Some(method) => return method.call(r, &[iterable]),
        None => {
            let method = Method::find(r, iterable, name!("__getitem__"));
            method.map_err(|error| r.swallow(error)).is_ok_and(|method| method.is_some())
        }
    };
    by_index_if(r, iterable, has_getitem)
}

fn by_index_if(r: impl Recorder, iterable: &Object, has_getitem: bool) -> Result<Owned> {
    if !has_getitem {
        return raise!(PyTypeError, "'{}' object is not iterable", iterable.class().name(200));
    }
    r.fallback(Resort::Indexes);
    cpython::index_iterator(iterable)
}

#[cold]
fn not_an_iterator(iterable: &Object, result: &Object) -> Result<Owned> {
    let older = format!("iter() returned non-iterator of type '{}'", result.class().name(100));
    let complaint = special::wrong_result((iterable, "__iter__"), (result, "an iterator"), older)?;
    raise!(PyTypeError, "{complaint}")
}

/// `iter(callable, sentinel)`.
pub fn iter_until(callable: &Object, sentinel: &Object) -> Result<Owned> {
    if !callable.bound().is_callable() {
        let is_early_3_12 = cfg!(Py_3_12) && cpython::python().version_info() < (3, 12, 10);
        return match is_early_3_12 {
            true => raise!(PyTypeError, "iter(object, sentinel): object must be callable"),
            false => raise!(PyTypeError, "iter(v, w): v must be callable"),
        };
    }
    cpython::sentinel_iterator(callable, sentinel)
}

/// The next item, or `None` at the end, as a loop sees it.
#[inline(always)]
pub fn next_item(r: impl Recorder, iterator: &Object) -> Result<Option<Owned>> {
    match step(r, iterator) {
        Err(error) if error.is::<PyStopIteration>() => {
            error.clear();
            Ok(None)
        }
        item => item,
    }
}

/// The built-in `next`, which lets the iterator's own StopIteration through.
#[inline]
pub fn next(r: impl Recorder, iterator: &Object, default: Option<&Object>) -> Result<Owned> {
    if !iterator.is_iterator() {
        r.lookup(iterator.class(), name!("__next__"));
        return no_next(iterator);
    }
    match default {
        Some(default) => Ok(next_item(r, iterator)?.unwrap_or_else(|| default.to_owned())),
        None => step(r, iterator)?.ok_or_else(cpython::raise_bare::<PyStopIteration>),
    }
}

/// One call of `__next__`. A built-in iterator may end without raising.
#[inline(always)]
fn step(r: impl Recorder, iterator: &Object) -> Result<Option<Owned>> {
    match iterator.slot(slot::NEXT) {
        Some(slot) if slot.is_in_python() => call_next_method(r, iterator).map(Some),
        Some(slot) => r.leaf(name!("__next__"), &[iterator], || match slot.call() {
            Ok(item) => Ok(Some(item)),
            Err(Raised) => cpython::check_pending().map(|()| None),
        }),
        None => no_next(iterator),
    }
}

#[inline(never)]
fn call_next_method(r: impl Recorder, iterator: &Object) -> Result<Owned> {
    special::call(r, name!("__next__"), &[iterator])
}

#[cold]
fn no_next<T>(object: &Object) -> Result<T> {
    raise!(PyTypeError, "'{}' object is not an iterator", object.class().name(200))
}

pub fn any(r: impl Recorder, iterable: &Object) -> Result<bool> {
    let iterator = iter(r, iterable)?;
    while let Some(item) = next_item(Off, &iterator)? {
        if r.operation(Function::Truth, &[&item], || truth(r, &item))? {
            return Ok(true);
        }
    }
    Ok(false)
}
