//! Descriptors: class attributes with `__get__`, `__set__` or `__delete__`.

use unsugar_cpython::{Class, Object, Owned, Result, name, none, slot};
use unsugar_record::{Found, Step, StepKind};

use crate::recorder::{Recorder, method};

/// Whether it takes precedence over an instance's own attribute when that is read.
#[inline(always)]
pub fn is_data_descriptor(attribute: &Object) -> bool {
    attribute.slot(slot::DESCRIPTOR_SET).is_some() && attribute.is_descriptor()
}

#[inline(always)]
pub fn lookup(r: impl Recorder, class: impl Class, name: &Object) -> Option<Owned> {
    let found = class.lookup(name);
    record_lookup(r, class, name, found.as_deref());
    found
}

#[inline(always)]
pub fn record_lookup(r: impl Recorder, class: impl Class, name: &Object, found: Option<&Object>) {
    r.add(|_| {
        let kind = match found {
            Some(found) if found.slot(slot::DESCRIPTOR_SET).is_some() => {
                Some(Found::DataDescriptor)
            }
            Some(found) if found.is_descriptor() => Some(Found::NonDataDescriptor),
            _ => None,
        };
        Step::new(StepKind::Lookup(method(class, name, 0), kind))
    });
}

/// The value of a class attribute for `instance`, or for the class `owner` itself.
#[inline(always)]
pub fn get(
    r: impl Recorder,
    attribute: &Object,
    instance: Option<&Object>,
    owner: impl Class,
) -> Result<Owned> {
    let Some(slot) = attribute.slot(slot::DESCRIPTOR_GET) else {
        return Ok(attribute.to_owned());
    };
    let owner = &*owner.hold();
    let (name, operands) = (name!("__get__"), [attribute, instance.unwrap_or(none()), owner]);
    if !slot.is_in_python() {
        return r.call(attribute.class(), name, &operands, || {
            r.observe_if(true, || slot.call(instance, owner))
        });
    }
    match attribute.class().lookup(name) {
        // Alone among special methods, `__get__` is not bound first.
        Some(method) => r.call(attribute.class(), name, &operands, || method.call(&operands)),
        None => Ok(attribute.to_owned()),
    }
}
