//! Sets of constants, which the compiler builds once and a rewritten program asks for each time.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyList;
use unsugar_cpython::{
    self as cpython, Class, Object, Owned, Raised, Result, Type, collection, none, python,
};

const REMEMBERED: usize = 256;

/// Before 3.14, the compiler fills the set again, in its own order, when it merges constants.
const FILLED_TWICE: bool = !cfg!(Py_3_14);

/// From 3.14, a longer display adds its items one by one.
const MOST_FROZEN: usize = 30;

pub fn set(items: &[&Object]) -> Result<Owned> {
    match cfg!(Py_3_14) && items.len() > MOST_FROZEN {
        true => super::displays::build_set(items),
        false => collection::set(Some(&*frozenset(items)?)),
    }
}

pub fn frozenset(items: &[&Object]) -> Result<Owned> {
    // One display passes the same objects each time.
    let addresses = items.iter().map(|item| item.address() >> 4);
    let place =
        addresses.fold(0, |hash: usize, address| hash.wrapping_mul(31) ^ address) % REMEMBERED;
    let recent = recent()?;
    if let Some(entry) = recent.list_item(place)
        && let Some([set, known @ ..]) = entry.as_tuple()
        && known.len() == items.len()
        && known.iter().zip(items).all(|(known, item)| known.is(item))
    {
        return Ok(Object::to_owned(set));
    }
    let mut set = collection::frozenset(&*cpython::tuple(items)?)?;
    if FILLED_TWICE {
        set = collection::frozenset(&*collection::to_tuple(&set)?)?;
    }
    if items.iter().all(|item| is_inert(item)) {
        recent.replace_list_item(place, &*cpython::tuple(&[&[&*set], items].concat())?);
    }
    Ok(set)
}

/// A list whose entries are None, or a tuple of a set and the items that it was made from.
fn recent() -> Result<&'static Object> {
    static RECENT: PyOnceLock<Py<PyList>> = PyOnceLock::new();
    let create = || PyList::new(python(), [none().bound(); REMEMBERED]).map(Bound::unbind);
    let list = RECENT.get_or_try_init(python(), create).map_err(Raised::from)?;
    Ok(Object::of(list.bind(python())))
}

/// Whether no program can see it being hashed, or kept alive.
fn is_inert(item: &Object) -> bool {
    let plain = [Type::str(), Type::bytes(), Type::int(), Type::float(), Type::bool()];
    item.is_none() || plain.iter().any(|class| class.is(item.class()))
}
