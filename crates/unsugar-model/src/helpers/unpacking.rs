//! `a, b = iterable` and `a, *rest = iterable`.

use pyo3::exceptions::PyTypeError;
use unsugar_cpython::collection::{self, borrowed};
use unsugar_cpython::{self as cpython, Class, Object, Owned, Result, Type, raise};

use crate::iteration::{iter, next_item};
use crate::recorder::Recorder;

/// From 3.14, the error says how many items a tuple, list or dict had.
const SURPLUS_IS_COUNTED: bool = cfg!(Py_3_14);

#[inline(always)]
pub fn item<'a>(items: &'a Object, index: &Object) -> Result<&'a Object> {
    let Some(items) = items.as_tuple() else {
        return raise!(PyTypeError, "expected tuple, not {}", items.class().name(200));
    };
    let index = collection::index(index)?;
    let position = if index < 0 { index + items.len() as isize } else { index };
    (items.get(position as usize).copied())
        .map_or_else(|| raise!(PyIndexError, "tuple index out of range"), Ok)
}

#[inline(always)]
pub fn unpack(r: impl Recorder, iterable: &Object, count: usize) -> Result<Owned> {
    if collection::exact_size(iterable) == Some(count) {
        if iterable.class().is(Type::tuple()) {
            return Ok(iterable.to_owned());
        }
        if iterable.class().is(Type::list()) {
            return collection::list_to_tuple(iterable);
        }
    }
    unpack_by_iteration(r, iterable, count)
}

#[inline(never)]
fn unpack_by_iteration(r: impl Recorder, iterable: &Object, count: usize) -> Result<Owned> {
    let mut taken = Taken::first(r, iterable, count)?;
    if taken.items.len() < count {
        return too_few("", count, taken.items.len());
    }
    let Some(surplus) = next_item(r, &taken.iterator)? else {
        return cpython::tuple(borrowed(&taken.items));
    };
    taken.items.push(surplus);
    match collection::exact_size(iterable).filter(|&size| SURPLUS_IS_COUNTED && size > count) {
        Some(size) => {
            raise!(PyValueError, "too many values to unpack (expected {count}, got {size})")
        }
        None => raise!(PyValueError, "too many values to unpack (expected {count})"),
    }
}

pub fn unpack_star(
    r: impl Recorder,
    iterable: &Object,
    before: usize,
    after: usize,
) -> Result<Owned> {
    let mut taken = Taken::first(r, iterable, before)?;
    if taken.items.len() < before {
        return too_few("at least ", before + after, taken.items.len());
    }
    let rest = collection::list(&[])?;
    r.note("the remaining items go into a list");
    collection::list_extend(&rest, &taken.iterator)?;
    let length = collection::exact_size(&rest).unwrap_or_default();
    let Some(middle) = length.checked_sub(after) else {
        return too_few("at least ", before + after, before + length);
    };
    taken.items.push(rest.clone());
    (taken.items).extend((middle..length).filter_map(|index| rest.list_item(index)));
    collection::list_truncate(&rest, middle)?;
    cpython::tuple(borrowed(&taken.items))
}

fn too_few(bound: &str, expected: usize, got: usize) -> Result<Owned> {
    raise!(PyValueError, "not enough values to unpack (expected {bound}{expected}, got {got})")
}

/// Items taken from an iterator.
struct Taken {
    items: Vec<Owned>,
    iterator: Owned,
}

impl Taken {
    /// Up to `count` items.
    fn first(r: impl Recorder, iterable: &Object, count: usize) -> Result<Taken> {
        let iterator = match iter(r, iterable) {
            Err(error) if error.is::<PyTypeError>() && collection::lacks_iteration(iterable) => {
                error.clear();
                return raise!(
                    PyTypeError,
                    "cannot unpack non-iterable {} object",
                    iterable.class().name(200)
                );
            }
            iterator => iterator?,
        };
        let mut taken = Taken { items: Vec::new(), iterator };
        while taken.items.len() < count
            && let Some(item) = next_item(r, &taken.iterator)?
        {
            taken.items.push(item);
        }
        Ok(taken)
    }
}

impl Drop for Taken {
    /// After an error, the interpreter releases the items last first, and then the iterator.
    fn drop(&mut self) {
        while self.items.pop().is_some() {}
    }
}
