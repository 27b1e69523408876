//! Where the built-in `__getattribute__` methods look, and in what order.

use unsugar_cpython::{Class, Object, Owned, Result, Type, name};
use unsugar_record::{Note, Outcome, Resort, Step, StepKind};

use super::Search;
use super::descriptor::{self, is_data_descriptor};
use crate::recorder::{Recorder, method};

/// From 3.15, a missing attribute of a module may be a submodule that is imported lazily.
const MODULES_IMPORT_LAZILY: bool = cfg!(Py_3_15);

/// A data descriptor of the class, then the instance's own attribute, then any other of the class.
#[inline(always)]
pub fn in_instance(r: impl Recorder, object: &Object, name: &Object) -> Search {
    let of_class = descriptor::lookup(r, object.class(), name);
    if let Some(found) = &of_class
        && is_data_descriptor(found)
    {
        return descriptor::get(r, found, Some(object), object.class()).map(Some);
    }
    if let Some(value) = own_attribute(r, object, name)? {
        return Ok(Some(value));
    }
    of_class.map(|found| descriptor::get(r, &found, Some(object), object.class())).transpose()
}

/// The same with the metaclass, except that a class's own attributes are inherited and bound.
pub fn in_class(r: impl Recorder, class: &Type, name: &Object) -> Search {
    let of_metaclass = class.class().lookup(name);
    let ask_metaclass = |found: &Object| {
        descriptor::record_lookup(r, class.class(), name, Some(found));
        descriptor::get(r, found, Some(class), class.class()).map(Some)
    };
    if let Some(found) = &of_metaclass
        && is_data_descriptor(found)
    {
        return ask_metaclass(found);
    }
    if let Some(found) = descriptor::lookup(r, class, name) {
        return descriptor::get(r, &found, None, class).map(Some);
    }
    match of_metaclass {
        Some(found) => ask_metaclass(&found),
        None => {
            r.lookup(class.class(), name);
            Ok(None)
        }
    }
}

/// The module's global, then its function `__getattr__`. The module type's `own` method is left
/// the attributes of that type, lazy imports, and the error, which tells of circular imports.
#[inline(always)]
pub fn in_module(
    r: impl Recorder,
    module: &Object,
    name: &Object,
    own: impl FnOnce() -> Search,
) -> Search {
    if !name.class().is(Type::str()) || module.class().lookup(name).is_some() {
        return own();
    }
    match own_attribute(r, module, name)? {
        Some(value) if value.is_lazy_import() => own(),
        Some(value) => Ok(Some(value)),
        None if MODULES_IMPORT_LAZILY => own(),
        None => match module.own_attribute(name!("__getattr__"))? {
            Some(function) => {
                r.fallback(Resort::ModuleGetattr);
                r.observe_if(true, || function.call(&[name])).map(Some)
            }
            None => own(),
        },
    }
}

/// The classes that follow the given one in the object's MRO, then the `super` object itself.
pub fn in_super(r: impl Recorder, proxy: &Object, name: &Object) -> Search {
    if let Some([start, object, object_class]) = proxy.super_parts()
        && let Some(object_class) = object_class.as_type()
        && let Some(mro) = object_class.mro()
        && let Some(mro) = mro.as_tuple()
        && !name.has_text(name!("__class__"))
    {
        let rest = mro
            .iter()
            .position(|class| class.is(&start))
            .map_or(&[][..], |index| &mro[index + 1..]);
        let own = |class: &&Object| class.as_type()?.own(name).transpose();
        let definition = rest.iter().find_map(own).transpose()?;
        r.add(|_| {
            Step::new(StepKind::Lookup(method(object_class, name, mro.len() - rest.len()), None))
        });
        if let Some(found) = definition {
            // In a class method, the object is the class.
            let instance = (!object.is(object_class)).then_some(&*object);
            return descriptor::get(r, &found, instance, object_class).map(Some);
        }
    }
    in_instance(r, proxy, name)
}

#[inline(always)]
fn own_attribute(r: impl Recorder, object: &Object, name: &Object) -> Result<Option<Owned>> {
    let value = object.own_attribute(name)?;
    match &value {
        Some(value) => r.add(|recording| Step {
            outcome: Some(Outcome::Returned(recording.value(value))),
            ..Step::new(StepKind::Note(Note::OwnAttribute))
        }),
        None if object.class().has_instance_dict() => r.note("not in the object's __dict__"),
        None => {}
    }
    Ok(value)
}
