//! Constants, which the compiler builds once and a rewritten program asks for each time.

use std::hash::{Hash, Hasher};

use rustc_hash::{FxBuildHasher, FxHashMap, FxHasher};
use unsugar_cpython::collection::{self, borrowed};
use unsugar_cpython::{
    self as cpython, Class, Object, Owned, Result, Shared, Type, interpreter, name,
};
use unsugar_record::Comparison;

use crate::attribute::getattr;
use crate::comparison::compare;
use crate::recorder::Off;

/// Before 3.14, the compiler fills the set again, in its own order, when it merges constants.
const FILLED_TWICE: bool = !cfg!(Py_3_14);

/// From 3.14, a longer display adds its items one by one.
const MOST_FROZEN: usize = 30;

/// So many constants are kept even if the program holds none of them.
const ALWAYS_KEPT: usize = 4096;

/// Releasing an entry runs no code, since a constant has no finaliser.
static KNOWN: Shared<Known> =
    Shared::new(Known { entries: FxHashMap::with_hasher(FxBuildHasher), sweep_at: ALWAYS_KEPT });

struct Known {
    entries: FxHashMap<u64, Entry>,
    sweep_at: usize,
}

struct Entry {
    value: Owned,
    /// What a tuple or a frozenset was made from.
    items: Box<[Owned]>,
}

/// The one object of the calling module that has this value.
pub fn constant(value: &Object) -> Result<Owned> {
    if let Some(items) = value.as_tuple().filter(|_| is_constant(value)) {
        let items: Vec<_> = items.iter().map(|item| constant(item)).collect::<Result<_>>()?;
        return tuple(borrowed(&items));
    }
    let fingerprint = match value.exact_float() {
        Some(number) => number.to_bits(),
        None if is_constant(value) => collection::hash(value)? as u64,
        None => return Ok(value.to_owned()),
    };
    let key = key(value.class(), [fingerprint]);
    let known = KNOWN.with(|known| Some(known.entries.get(&key)?.value.clone()));
    if let Some(known) = known
        && is_same(&known, value)?
    {
        return Ok(known);
    }
    Ok(remember(key, as_compiled(value)?, &[]))
}

/// The calling code's own literal with that value, or else what the compiler would store.
#[cold]
fn as_compiled(value: &Object) -> Result<Owned> {
    let code = getattr(Off, &*interpreter::frame()?, name!("f_code"))?;
    for literal in getattr(Off, &code, name!("co_consts"))?.as_tuple().unwrap_or_default() {
        if is_same(literal, value)? {
            return Ok(Object::to_owned(literal));
        }
    }
    let is_word =
        |text: String| text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    match value.is_str() && is_word(value.text()) {
        true => value.interned(),
        false => Ok(value.to_owned()),
    }
}

/// Whether two constants cannot be told apart, as 0.0 and -0.0 can.
fn is_same(a: &Object, b: &Object) -> Result<bool> {
    Ok(match a.exact_float().zip(b.exact_float()) {
        Some((a, b)) => a.to_bits() == b.to_bits(),
        None if !a.class().is(b.class()) => false,
        None if a.class().is(Type::complex()) => {
            collection::same_text(&*collection::repr(a)?, &*collection::repr(b)?)
        }
        None => compare(Off, a, b, Comparison::Eq)?.as_bool() == Some(true),
    })
}

pub fn tuple(items: &[&Object]) -> Result<Owned> {
    display(Type::tuple(), items, || cpython::tuple(items))
}

pub fn set(items: &[&Object]) -> Result<Owned> {
    match cfg!(Py_3_14) && items.len() > MOST_FROZEN {
        true => super::displays::build_set(items),
        false => collection::set(Some(&*frozenset(items)?)),
    }
}

pub fn frozenset(items: &[&Object]) -> Result<Owned> {
    display(Type::frozenset(), items, || {
        let set = collection::frozenset(&*cpython::tuple(items)?)?;
        if FILLED_TWICE { collection::frozenset(&*collection::to_tuple(&set)?) } else { Ok(set) }
    })
}

/// One display passes the same objects each time, so it is known by their addresses.
#[inline(always)]
fn display(
    class: &Type,
    items: &[&Object],
    build: impl FnOnce() -> Result<Owned>,
) -> Result<Owned> {
    let key = key(class, items.iter().map(|item| item.address() as u64));
    let known = KNOWN.with(|known| {
        let entry = known.entries.get(&key).filter(|entry| entry.value.class().is(class))?;
        let addresses = entry.items.iter().map(|item| item.address());
        addresses.eq(items.iter().map(|item| item.address())).then(|| entry.value.clone())
    });
    if let Some(known) = known {
        return Ok(known);
    }
    let value = build()?;
    Ok(if items.iter().all(|item| is_constant(item)) { remember(key, value, items) } else { value })
}

/// The compiler merges the constants of one module, and no further.
#[inline(always)]
fn key(class: impl Class, parts: impl IntoIterator<Item = u64>) -> u64 {
    let mut hasher = FxHasher::default();
    (interpreter::frame_globals().address(), class.hold().address()).hash(&mut hasher);
    parts.into_iter().for_each(|part| part.hash(&mut hasher));
    hasher.finish()
}

#[cold]
fn remember(key: u64, value: Owned, items: &[&Object]) -> Owned {
    let items = items.iter().map(|item| Object::to_owned(item)).collect();
    KNOWN.with(|Known { entries, sweep_at }| {
        if entries.len() >= *sweep_at {
            // No program can tell that one which it does not hold has been made again.
            entries.retain(|_, entry| entry.value.reference_count() > 1);
            *sweep_at = ALWAYS_KEPT + 2 * entries.len();
        }
        entries.insert(key, Entry { value: value.clone(), items });
    });
    value
}

/// Whether it is of a type that literals have. An override may have returned anything.
fn is_constant(value: &Object) -> bool {
    let plain = [
        Type::str(),
        Type::int(),
        Type::float(),
        Type::bytes(),
        Type::bool(),
        Type::complex(),
        Type::ellipsis(),
    ];
    match value.as_tuple().filter(|_| value.class().is(Type::tuple())) {
        Some(items) => {
            cpython::check_stack().map_err(cpython::Raised::clear).is_ok()
                && items.iter().all(|item| is_constant(item))
        }
        None => value.is_none() || plain.iter().any(|class| class.is(value.class())),
    }
}
