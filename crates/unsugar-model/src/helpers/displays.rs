//! Lists, sets and dicts that are written out, and `*` and `**` in them and in calls.

use pyo3::exceptions::{PyAttributeError, PyKeyError, PyTypeError};
use unsugar_cpython::{Class, Object, Owned, Raised, Result, collection, interpreter, name, raise};

use super::messages::{callee_name, raise_quoting, text};
use crate::attribute::{getattr, getattr_optional};
use crate::recorder::Off;
use crate::subscript::getitem;

/// Before 3.15, any AttributeError from `**mapping` is reported as its not being a mapping.
const ONLY_MISSING_KEYS_IS_TRANSLATED: bool = cfg!(Py_3_15);

/// These versions take a KeyError from the mapping's own code for a repeated keyword.
const KEY_ERROR_MEANS_REPEATED: bool = cfg!(all(Py_3_12, not(Py_3_15)));

#[inline(always)]
pub fn build_set(items: &[&Object]) -> Result<Owned> {
    let set = collection::set(None)?;
    items.iter().try_for_each(|item| collection::set_add(&set, item))?;
    Ok(set)
}

#[inline(always)]
pub fn build_dict(items: &[&Object]) -> Result<Owned> {
    let (pairs, []) = items.as_chunks() else {
        return raise!(PyTypeError, "build_dict expected a value for each key");
    };
    let dict = collection::dict()?;
    (pairs.iter()).try_for_each(|[key, value]| collection::dict_set(&dict, key, value))?;
    Ok(dict)
}

pub fn list_extend(list: &Object, iterable: &Object) -> Result<Owned> {
    match collection::list_extend(list, iterable) {
        Ok(()) => Ok(list.to_owned()),
        Err(error) if error.is::<PyTypeError>() && collection::lacks_iteration(iterable) => {
            error.clear();
            raise!(
                PyTypeError,
                "Value after * must be an iterable, not {}",
                iterable.class().name(200)
            )
        }
        Err(error) => Err(error),
    }
}

pub fn set_update(set: &Object, iterable: &Object) -> Result<()> {
    getattr(Off, set, name!("update"))?.call(&[iterable]).map(drop)
}

pub fn dict_update(dict: &Object, mapping: &Object) -> Result<()> {
    collection::dict_update(dict, mapping).or_else(|error| {
        let class = non_mapping_name(error, mapping)?;
        raise!(PyTypeError, "'{class}' object is not a mapping")
    })
}

pub fn merge_keywords(function: &Object, keywords: &Object, mapping: &Object) -> Result<()> {
    let repeated = match merge_new_keys(keywords, mapping) {
        Ok(None) => return Ok(()),
        Ok(Some(key)) => key,
        Err(error) if KEY_ERROR_MEANS_REPEATED && error.is::<PyKeyError>() => {
            let error = interpreter::catch(error);
            match getattr(Off, &error, name!("args"))?.as_tuple() {
                Some([key]) => Object::to_owned(key),
                _ => return Err(interpreter::reraise(error)),
            }
        }
        Err(error) => {
            let class = non_mapping_name(error, mapping)?;
            if cfg!(Py_3_15) {
                return raise!(PyTypeError, "Value after ** must be a mapping, not {class}");
            }
            let parts = [&*callee_name(function)?, &text(&class)];
            return raise_quoting::<PyTypeError, _>(
                "{} argument after ** must be a mapping, not {}",
                &parts,
            );
        }
    };
    let parts = [&*callee_name(function)?, &*collection::str(&repeated)?];
    raise_quoting::<PyTypeError, _>("{} got multiple values for keyword argument '{}'", &parts)
}

/// Copies entries until one has a key that `keywords` has already, and returns that key.
fn merge_new_keys(keywords: &Object, mapping: &Object) -> Result<Option<Owned>> {
    if !collection::is_merged_as_dict(mapping) {
        for key in collection::list_items(&*collection::mapping_keys(mapping)?) {
            if keywords.dict_item(&key)?.is_some() {
                return Ok(Some(key));
            }
            collection::dict_set(keywords, &key, &*getitem(Off, mapping, &key)?)?;
        }
    } else if collection::exact_size(keywords) == Some(0) {
        collection::dict_update(keywords, mapping)?;
    } else {
        for (key, value) in collection::dict_entries(mapping) {
            if keywords.dict_item(&key)?.is_some() {
                return Ok(Some(key));
            }
            collection::dict_set(keywords, &key, &value)?;
        }
    }
    Ok(None)
}

/// The name of its type if `error` shows that `mapping` is not one. Otherwise `error`.
#[cold]
fn non_mapping_name(error: Raised, mapping: &Object) -> Result<String> {
    if !error.is::<PyAttributeError>() {
        return Err(error);
    }
    let error = interpreter::catch(error);
    if !ONLY_MISSING_KEYS_IS_TRANSLATED {
        return Ok(mapping.class().name(200));
    }
    match getattr_optional(Off, mapping, name!("keys"))? {
        Some(_) => Err(interpreter::reraise(error)),
        None => Ok(mapping.class().qualified_name()?),
    }
}
