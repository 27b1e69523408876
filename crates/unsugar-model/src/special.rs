//! Special methods, which are looked up on the type and never on the instance.

use pyo3::exceptions::PyAttributeError;
use unsugar_cpython::{Class, Name, Object, Owned, Result, Type, raise};

use crate::recorder::Recorder;

/// From 3.14, a descriptor that raises AttributeError makes an optional method count as missing.
pub const FAILED_BINDING_MEANS_MISSING: bool = cfg!(Py_3_14);

/// A special method that is ready to be called.
pub struct Method {
    name: &'static Name,
    callable: Owned,
    /// A plain function is given its instance directly, which saves making a bound method.
    takes_instance: bool,
}

impl Method {
    /// Finds `name` on the type of `instance`, and binds it through the descriptor protocol.
    #[inline(always)]
    pub fn find(
        r: impl Recorder,
        instance: &Object,
        name: &'static Name,
    ) -> Result<Option<Method>> {
        r.lookup(instance.class(), name);
        let found = instance.class().lookup(name);
        found.map(|found| Method::bind(instance, name, found)).transpose()
    }

    /// As [`Method::find`], for a protocol that has somewhere else to turn.
    #[inline(always)]
    pub fn find_optional(
        r: impl Recorder,
        instance: &Object,
        name: &'static Name,
    ) -> Result<Option<Method>> {
        match Method::find(r, instance, name) {
            Err(error) if FAILED_BINDING_MEANS_MISSING && error.is::<PyAttributeError>() => {
                r.swallow(error);
                Ok(None)
            }
            found => found,
        }
    }

    /// As [`Method::find_optional`], where before 3.14 any error counts as a missing method.
    #[inline(always)]
    pub fn find_forgiving(
        r: impl Recorder,
        instance: &Object,
        name: &'static Name,
    ) -> Result<Option<Method>> {
        match Method::find_optional(r, instance, name) {
            Err(error) if !FAILED_BINDING_MEANS_MISSING => {
                r.swallow(error);
                Ok(None)
            }
            found => found,
        }
    }

    /// Binds what was `found` for `name` on the type of `instance`.
    #[inline(always)]
    pub fn bind(instance: &Object, name: &'static Name, found: Owned) -> Result<Method> {
        let takes_instance = found.is_plain_method();
        let callable =
            if takes_instance { found } else { found.bind(Some(instance), instance.class())? };
        Ok(Method { name, callable, takes_instance })
    }

    /// Whether the class opts out of the protocol, as with `__contains__ = None`.
    #[inline(always)]
    pub fn is_none(&self) -> bool {
        self.callable.is_none()
    }

    /// Calls it. The first of `operands` is the instance that it was found for.
    #[inline(always)]
    pub fn call(&self, r: impl Recorder, operands: &[&Object]) -> Result<Owned> {
        let arguments = if self.takes_instance { operands } else { &operands[1..] };
        let is_builtin = self.takes_instance && !self.callable.class().is(Type::function());
        r.call(operands[0].class(), self.name, operands, || {
            r.observe_if(is_builtin, || self.callable.call(arguments))
        })
    }
}

/// Calls the method `name` of the first of `operands`, whose type has the slot for it.
///
/// It can still be missing: `__setitem__` and `__delitem__` share a slot.
#[inline(always)]
pub fn call(r: impl Recorder, name: &'static Name, operands: &[&Object]) -> Result<Owned> {
    match Method::find(r, operands[0], name)? {
        Some(method) => method.call(r, operands),
        None => raise!(PyAttributeError, "{}", name.as_str()),
    }
}

/// The special method `name` as a bound object, for a caller that keeps it.
#[inline]
pub fn bound(r: impl Recorder, instance: &Object, name: &Name) -> Result<Option<Owned>> {
    r.lookup(instance.class(), name);
    let found = instance.class().lookup(name);
    found.map(|found| found.bind(Some(instance), instance.class())).transpose()
}

/// The complaint that a method of `instance` gave `result` in place of `wanted`. From 3.15 all are
/// worded alike. Before, each has its own `older` words.
#[cold]
pub fn wrong_result(
    (instance, method): (&Object, &str),
    (result, wanted): (&Object, &str),
    older: String,
) -> Result<String> {
    if !cfg!(Py_3_15) {
        return Ok(older);
    }
    let class = instance.class().qualified_name()?;
    let returned = result.class().qualified_name()?;
    Ok(format!("{class}.{method}() must return {wanted}, not {returned}"))
}
