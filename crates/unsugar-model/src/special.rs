//! Special methods, which are looked up on the type and never on the instance.

use crate::raw::{Name, Object, Owned, Result};
use crate::recorder::Recorder;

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
        let Some(found) = instance.class().lookup(name) else {
            return Ok(None);
        };
        let takes_instance = found.is_plain_method();
        let callable = if takes_instance {
            found
        } else {
            found.bind(Some(instance), instance.class())?
        };
        Ok(Some(Method {
            name,
            callable,
            takes_instance,
        }))
    }

    /// Whether the class opts out of the protocol, as with `__contains__ = None`.
    #[inline(always)]
    pub fn is_none(&self) -> bool {
        self.callable.is_none()
    }

    /// Calls it. The first of `operands` is the instance that it was found for.
    #[inline(always)]
    pub fn call(&self, r: impl Recorder, operands: &[&Object]) -> Result<Owned> {
        let arguments = if self.takes_instance {
            operands
        } else {
            &operands[1..]
        };
        r.call(operands[0].class(), self.name, operands, || {
            self.callable.call(arguments)
        })
    }
}

/// The special method `name` as a bound object, for a caller that keeps it.
#[inline]
pub fn bound(r: impl Recorder, instance: &Object, name: &Name) -> Result<Option<Owned>> {
    r.lookup(instance.class(), name);
    let found = instance.class().lookup(name);
    found
        .map(|found| found.bind(Some(instance), instance.class()))
        .transpose()
}
