//! Walks along the MRO, for what the type's method cache cannot answer.

use unsugar_cpython::{Class, Object, Owned, Raised, Result, Type};

/// The first of `classes` whose own namespace holds `name`, and the value there.
pub fn first_definition(classes: &[&Object], name: &Object) -> Result<Option<(Owned, Owned)>> {
    for class in classes.iter().filter_map(|class| class.as_type()) {
        if let Some(value) = class.own(name)? {
            return Ok(Some((Object::to_owned(class), value)));
        }
    }
    Ok(None)
}

/// The class that gives `class` its attribute `name`, and the value, for the recorder.
pub fn definition(class: &Type, name: &Object) -> Option<(Owned, Owned)> {
    // A subclass of `str` could have a `__hash__` that the program would not have called again.
    let mro = class.mro().filter(|_| name.class().is(Type::str()))?;
    first_definition(mro.as_tuple()?, name).map_err(Raised::clear).ok()?
}
