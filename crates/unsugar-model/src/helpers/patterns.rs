//! The patterns of `match`.

use pyo3::exceptions::{PyTypeError, PyValueError};
use unsugar_cpython::collection::{self, borrowed};
use unsugar_cpython::{
    self as cpython, Class, Flag, Object, Owned, Result, Type, interpreter, name, raise,
};
use unsugar_record::{Comparison, Function, Misfit};

use super::displays;
use super::messages::{raise_quoting, text};
use crate::attribute::{getattr, getattr_optional};
use crate::comparison::compare;
use crate::length::len;
use crate::recorder::{Off, Recorder};
use crate::shortcut;
use crate::subscript::getitem;
use crate::truth::truth;

const NOT_A_CLASS: &str = if cfg!(Py_3_15) {
    "class pattern must refer to a class"
} else if cfg!(Py_3_12) {
    "called match pattern must be a class"
} else {
    "called match pattern must be a type"
};

#[inline(always)]
pub fn value(r: impl Recorder, subject: &Object, value: &Object) -> Result<bool> {
    let equal = compare(r, subject, value, Comparison::Eq)?;
    equal.as_bool().map_or_else(|| r.operation(Function::Truth, &[&equal], || truth(r, &equal)), Ok)
}

#[inline(always)]
pub fn sequence(r: impl Recorder, subject: &Object, length: isize) -> Result<bool> {
    if !is_sequence(r, subject) {
        return Ok(false);
    }
    let actual = len(r, subject)?;
    if actual != length {
        r.misfit(|_| Misfit::Length { actual, wanted: length });
    }
    Ok(actual == length)
}

#[inline(always)]
pub fn sequence_star(r: impl Recorder, subject: &Object, least: isize) -> Result<bool> {
    Ok(is_sequence(r, subject) && has_at_least(r, subject, least)?)
}

#[inline(always)]
fn is_sequence(r: impl Recorder, subject: &Object) -> bool {
    let class = subject.class();
    let is_sequence = class.has_flag(Flag::SEQUENCE);
    if !is_sequence {
        r.misfit(|_| match collection::is_text(subject) {
            true => Misfit::Text,
            false => Misfit::NotSequence(class.name(200).into()),
        });
    }
    is_sequence
}

#[inline(always)]
fn has_at_least(r: impl Recorder, subject: &Object, least: isize) -> Result<bool> {
    let actual = if least == 0 { 0 } else { len(r, subject)? };
    if actual < least {
        r.misfit(|_| Misfit::TooShort { actual, least });
    }
    Ok(actual >= least)
}

#[inline(always)]
pub fn item(r: impl Recorder, subject: &Object, index: &Object) -> Result<Owned> {
    match collection::index(index)? {
        0.. => getitem(r, subject, index),
        from_end => getitem(r, subject, &*cpython::int(len(r, subject)? + from_end)?),
    }
}

#[inline(always)]
pub fn mapping(r: impl Recorder, subject: &Object, least: isize) -> Result<bool> {
    if !subject.class().has_flag(Flag::MAPPING) {
        r.misfit(|_| Misfit::NotMapping(subject.class().name(200).into()));
        return Ok(false);
    }
    has_at_least(r, subject, least)
}

pub fn keys(r: impl Recorder, subject: &Object, keys: &[&Object]) -> Result<Option<Owned>> {
    if keys.is_empty() {
        return cpython::tuple(&[]).map(Some);
    }
    if subject.class().is(Type::dict()) && are_distinct_strings(keys) {
        return values_of(r, subject, keys, |_| Ok(()), |key| subject.dict_item(key));
    }
    // `get` with a default, so that a `defaultdict` gains no key.
    let get = getattr(Off, subject, name!("get"))?;
    let (seen, absent) = (collection::set(None)?, Type::object().call(&[])?);
    let refuse_repeat = |key: &Object| {
        if collection::set_contains(&seen, key)? {
            let key = collection::repr(key)?;
            return raise_quoting::<PyValueError, _>(
                "mapping pattern checks duplicate key ({})",
                &[&key],
            );
        }
        collection::set_add(&seen, key)
    };
    values_of(r, subject, keys, refuse_repeat, |key| {
        Ok(Some(get.call(&[key, &absent])?).filter(|value| !value.is(&absent)))
    })
}

/// Whether there are a few keys, which no program could see being checked for repeats.
fn are_distinct_strings(keys: &[&Object]) -> bool {
    keys.len() <= 8
        && keys.iter().enumerate().all(|(index, key)| {
            key.class().is(Type::str())
                && !keys[..index].iter().any(|seen| collection::same_text(seen, key))
        })
}

fn values_of(
    r: impl Recorder,
    subject: &Object,
    keys: &[&Object],
    check: impl Fn(&Object) -> Result<()>,
    get: impl Fn(&Object) -> Result<Option<Owned>>,
) -> Result<Option<Owned>> {
    let mut values = Vec::with_capacity(keys.len());
    for &key in keys {
        check(key)?;
        let Some(value) = r.call(subject.class(), name!("get"), &[subject, key], || get(key))?
        else {
            r.misfit(|recording| Misfit::NoKey(recording.value(key)));
            return Ok(None);
        };
        values.push(value);
    }
    cpython::tuple(borrowed(&values)).map(Some)
}

pub fn rest(subject: &Object, keys: &[&Object]) -> Result<Owned> {
    let rest = collection::dict()?;
    // From 3.11 this is `{**subject}`, with its error for a missing `keys`.
    match cfg!(Py_3_11) {
        true => displays::dict_update(&rest, subject)?,
        false => collection::dict_update(&rest, subject)?,
    }
    keys.iter().try_for_each(|key| collection::dict_delete(&rest, key))?;
    Ok(rest)
}

pub fn class(
    r: impl Recorder,
    subject: &Object,
    class: &Object,
    positional_count: usize,
    keywords: &[&Object],
) -> Result<Option<Owned>> {
    let Some(class) = class.as_type() else {
        return raise!(PyTypeError, "{NOT_A_CLASS}");
    };
    let is_instance = shortcut::is_instance(subject, class);
    if !is_instance.map_or_else(|| interpreter::is_instance(subject, class), Ok)? {
        r.misfit(|_| Misfit::NotInstance(class.name(200).into()));
        return Ok(None);
    }
    let match_args = match positional_count {
        0 => None,
        _ => match_args(class, positional_count)?,
    };
    let mut values = Vec::with_capacity(positional_count + keywords.len());
    let positional = match match_args.as_deref().and_then(Object::as_tuple) {
        Some(names) => &names[..positional_count],
        None => {
            values.extend((positional_count == 1).then(|| subject.to_owned()));
            &[]
        }
    };
    let names = || positional.iter().chain(keywords);
    for (index, name) in names().enumerate() {
        if !name.class().is(Type::str()) {
            return raise!(
                PyTypeError,
                "__match_args__ elements must be strings (got {})",
                name.class().name(usize::MAX)
            );
        }
        if names().take(index).any(|seen| collection::same_text(seen, name)) {
            let parts = [&*text(&class.name(usize::MAX)), &*collection::repr(name)?];
            return raise_quoting::<PyTypeError, _>(
                "{}() got multiple sub-patterns for attribute {}",
                &parts,
            );
        }
        let Some(value) = r.operation(Function::GetAttr, &[subject, name], || {
            getattr_optional(r, subject, name)
        })?
        else {
            r.misfit(|recording| Misfit::NoAttribute(recording.value(name)));
            return Ok(None);
        };
        values.push(value);
    }
    cpython::tuple(borrowed(&values)).map(Some)
}

/// The class's tuple of at least `count` names, or `None` if the one sub-pattern takes the subject.
fn match_args(class: &Type, count: usize) -> Result<Option<Owned>> {
    let names = getattr_optional(Off, class, name!("__match_args__"))?;
    let allowed = match names.as_deref() {
        None => usize::from(class.has_flag(Flag::MATCHES_ITSELF)),
        Some(names) if names.class().is(Type::tuple()) => names.as_tuple().map_or(0, <[_]>::len),
        Some(other) => {
            let (class, found) = (class.name(usize::MAX), other.class().name(usize::MAX));
            return raise!(PyTypeError, "{class}.__match_args__ must be a tuple (got {found})");
        }
    };
    if allowed < count {
        let (class, plural) = (class.name(usize::MAX), if allowed == 1 { "" } else { "s" });
        return raise!(
            PyTypeError,
            "{class}() accepts {allowed} positional sub-pattern{plural} ({count} given)"
        );
    }
    Ok(names)
}
