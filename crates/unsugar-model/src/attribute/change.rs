//! Assignment and deletion: by `__setattr__` or `__delattr__`, whose built-in form asks a data
//! descriptor of the class, or else changes the instance.

use unsugar_cpython::{Class, Name, Object, Result, Type, name, slot};

use super::{check_name, descriptor};
use crate::recorder::Recorder;
use crate::special;

#[inline(always)]
pub fn setattr(r: impl Recorder, object: &Object, name: &Object, value: &Object) -> Result<()> {
    change(r, object, name, Some(value), [name!("__setattr__"), name!("__set__")])
}

pub fn delattr(r: impl Recorder, object: &Object, name: &Object) -> Result<()> {
    change(r, object, name, None, [name!("__delattr__"), name!("__delete__")])
}

#[inline(always)]
fn change(
    r: impl Recorder,
    object: &Object,
    name: &Object,
    value: Option<&Object>,
    [method, descriptor_method]: [&'static Name; 2],
) -> Result<()> {
    check_name(name)?;
    let Some(slot) = object.slot(slot::SET_ATTRIBUTE) else {
        // The type has the slot's ancient form, which takes a C string.
        return with_operands(object, name, value, |operands| {
            r.leaf(method, operands, || object.ancient_setattr(name, value))
        });
    };
    // A subclass of `str` could tell that it was looked up twice.
    if !slot.is_as_in(Type::object()) || !name.class().is(Type::str()) {
        let name = name.interned()?;
        return with_operands(object, &name, value, |operands| match slot.is_in_python() {
            true => special::call(r, method, operands).map(drop),
            false => r.leaf(method, operands, || slot.call(&name, value)),
        });
    }
    if let Some(found) = descriptor::lookup(r, object.class(), name)
        && let Some(slot) = found.slot(slot::DESCRIPTOR_SET)
    {
        return with_operands(&found, object, value, |operands| match slot.is_in_python() {
            true => special::call(r, descriptor_method, operands).map(drop),
            false => r.leaf(descriptor_method, operands, || slot.call(object, value)),
        });
    }
    r.note(match value {
        _ if !object.class().has_instance_dict() => "the object has no __dict__",
        Some(_) => "store it in the object's __dict__",
        None => "remove it from the object's __dict__",
    });
    // With no descriptor in its way, `object`'s own method does just that.
    slot.call(&*name.interned()?, value)
}

#[inline(always)]
fn with_operands<T>(
    first: &Object,
    second: &Object,
    value: Option<&Object>,
    run: impl FnOnce(&[&Object]) -> T,
) -> T {
    let operands = [first, second, value.unwrap_or(first)];
    run(&operands[..2 + usize::from(value.is_some())])
}
