//! Error messages that quote Python objects, whose text a Rust string may be unable to hold.

use pyo3::PyTypeInfo;
use pyo3::types::PyString;
use unsugar_cpython::{Object, Owned, Raised, Result, collection, interpreter, name, python};

use crate::attribute::getattr_optional;
use crate::recorder::Off;

pub fn text(text: &str) -> Owned {
    PyString::new(python(), text).into()
}

/// Raises `E` with `template`, each of whose `{}` stands for one of the strings `parts`.
#[cold]
pub fn raise_quoting<E: PyTypeInfo, T>(template: &str, parts: &[&Object]) -> Result<T> {
    let mut pieces = Vec::new();
    for (index, piece) in template.split("{}").enumerate() {
        pieces.push(text(piece));
        pieces.extend(parts.get(index).map(|part| Object::to_owned(part)));
    }
    let message = collection::join(collection::borrowed(&pieces))?;
    let class = E::type_object(python());
    Err::<T, Raised>(interpreter::raise_with(Object::of(&class), &message))
}

/// How the errors of a call name the function: `module.name()`.
pub fn callee_name(function: &Object) -> Result<Owned> {
    let Some(qualname) = getattr_optional(Off, function, name!("__qualname__"))? else {
        return collection::str(function);
    };
    let qualname = collection::str(&qualname)?;
    let module = getattr_optional(Off, function, name!("__module__"))?
        .filter(|module| !module.is_none() && !collection::same_text(module, name!("builtins")));
    match module {
        Some(module) => {
            collection::join(&[&*collection::str(&module)?, name!("."), &qualname, name!("()")])
        }
        None => collection::join(&[&qualname, name!("()")]),
    }
}
