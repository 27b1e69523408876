//! `obj.name`, its assignment and its deletion.
//!
//! `__getattribute__` is asked, and `__getattr__` only if that raises AttributeError. The built-in
//! `__getattribute__` of instances, classes, modules and `super` is modelled in [`search`].

mod change;
mod descriptor;
mod search;

use pyo3::exceptions::PyAttributeError;
use unsugar_cpython::{
    Class, Flag, Object, Owned, Raised, Result, Type, name, raise, raise_around, slot,
};
use unsugar_record::Resort;

use crate::recorder::Recorder;
use crate::shortcut;
use crate::special::{self, Method};
pub use change::{delattr, setattr};
use search::{in_class, in_instance, in_module, in_super};

/// How much of a type's name the messages show.
const NAME_LIMIT: usize = if cfg!(Py_3_12) { 100 } else { 50 };

/// An attribute, or `None` where it is missing and no error has been made for that yet.
type Search = Result<Option<Owned>>;

#[inline(always)]
pub fn getattr(r: impl Recorder, object: &Object, name: &Object) -> Result<Owned> {
    shortcut::attribute(r, object, name).map_or_else(|| find_or_raise(r, object, name), Ok)
}

#[inline(never)]
fn find_or_raise(r: impl Recorder, object: &Object, name: &Object) -> Result<Owned> {
    match find(r, object, name) {
        Ok(Some(value)) => Ok(value),
        Ok(None) => Err(missing(object, name).about_attribute(object, name)),
        Err(error) => Err(error.about_attribute(object, name)),
    }
}

/// `None` in place of AttributeError.
pub fn getattr_optional(r: impl Recorder, object: &Object, name: &Object) -> Search {
    forgive(r, find(r, object, name))
}

/// The value of `name` along the MRO of `class`, as special methods are found, and not bound.
pub fn mro_getattr(r: impl Recorder, class: &Object, name: &Object) -> Result<Owned> {
    let Some(class) = class.as_type() else {
        return raise!(
            PyTypeError,
            "mro_getattr() argument 1 must be a type, not '{}'",
            class.class().name(200)
        );
    };
    check_name(name)?;
    r.lookup(class, name);
    class.lookup(name).ok_or_else(|| missing_from_class(class, name).about_attribute(class, name))
}

#[inline(always)]
fn find(r: impl Recorder, object: &Object, name: &Object) -> Search {
    check_name(name)?;
    match object.slot(slot::GET_ATTRIBUTE) {
        Some(slot) if slot.is_as_in(Type::object()) => in_instance(r, object, name),
        _ => find_by_slot(r, object, name),
    }
}

#[inline(never)]
fn find_by_slot(r: impl Recorder, object: &Object, name: &Object) -> Search {
    let Some(slot) = object.slot(slot::GET_ATTRIBUTE) else {
        // The type has the slot's ancient form, which takes a C string.
        return as_leaf(r, object, name, || object.ancient_getattr(name));
    };
    let own = || as_leaf(r, object, name, || slot.call(name));
    if slot.is_as_in(Type::module()) {
        in_module(r, object, name, own)
    } else if slot.is_in_python() {
        ask_methods(r, object, name)
    } else if slot.is_as_in(Type::metatype())
        && let Some(class) = object.as_type().filter(|class| class.has_flag(Flag::READY))
    {
        in_class(r, class, name)
    } else if slot.is_as_in(Type::super_()) && name.class().is(Type::str()) {
        in_super(r, object, name)
    } else {
        own()
    }
}

fn as_leaf(
    r: impl Recorder,
    object: &Object,
    name: &Object,
    run: impl FnOnce() -> Result<Owned>,
) -> Search {
    r.leaf(name!("__getattribute__"), &[object, name], run).map(Some)
}

fn ask_methods(r: impl Recorder, object: &Object, name: &Object) -> Search {
    let (first, second) = (name!("__getattribute__"), name!("__getattr__"));
    let Some(fallback) = object.class().lookup(second) else {
        return special::call(r, first, &[object, name]).map(Some);
    };
    let found = match object.class().lookup(first) {
        Some(method)
            if method.wraps(Type::metatype(), slot::GET_ATTRIBUTE)
                && let Some(class) = object.as_type() =>
        {
            in_class(r, class, name)
        }
        Some(method) if !method.wraps(Type::object(), slot::GET_ATTRIBUTE) => {
            r.lookup(object.class(), first);
            Method::bind(object, first, method)
                .and_then(|method| method.call(r, &[object, name]).map(Some))
        }
        _ => in_instance(r, object, name),
    };
    if let Some(value) = forgive(r, found)? {
        return Ok(Some(value));
    }
    r.fallback(Resort::Getattr);
    r.lookup(object.class(), second);
    Method::bind(object, second, fallback)?.call(r, &[object, name]).map(Some)
}

/// Takes any AttributeError for a missing attribute, even one from a bug in a property.
#[inline(always)]
fn forgive(r: impl Recorder, found: Search) -> Search {
    match found {
        Err(error) if error.is::<PyAttributeError>() => {
            r.swallow(error);
            Ok(None)
        }
        found => found,
    }
}

#[inline(always)]
fn check_name(name: &Object) -> Result<()> {
    if name.is_str() {
        return Ok(());
    }
    raise!(PyTypeError, "attribute name must be string, not '{}'", name.class().name(200))
}

#[cold]
fn missing(object: &Object, name: &Object) -> Raised {
    let searched_as_class =
        object.slot(slot::GET_ATTRIBUTE).is_some_and(|slot| slot.is_as_in(Type::metatype()));
    match object.as_type() {
        Some(class) if searched_as_class => missing_from_class(class, name),
        _ => no_attribute(&format!("'{}' object", object.class().name(NAME_LIMIT)), name),
    }
}

fn missing_from_class(class: &Type, name: &Object) -> Raised {
    no_attribute(&format!("type object '{}'", class.name(NAME_LIMIT)), name)
}

fn no_attribute(subject: &str, name: &Object) -> Raised {
    raise_around::<PyAttributeError>(&format!("{subject} has no attribute '"), name, "'")
}
