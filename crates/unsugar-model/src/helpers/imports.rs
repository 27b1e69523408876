//! `import`, `from ... import name` and `from ... import *`.

use pyo3::exceptions::{PyIndexError, PyKeyError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use unsugar_cpython::{
    self as cpython, Arguments, Builtin, Class, Object, Owned, Raised, Result, Type,
};
use unsugar_cpython::{collection, interpreter, name, none, raise};
use unsugar_record::{Function, Resort};

use super::displays::build_dict;
use super::hiding::in_function;
use super::messages::{raise_quoting, text};
use crate::attribute::{getattr, getattr_optional};
use crate::recorder::{Off, Recorder};
use crate::subscript::{getitem, setitem};

pub fn import_name(r: impl Recorder, arguments: Arguments) -> Result<Owned> {
    let level = arguments.keyword(name!("level"));
    let ([name, fromlist @ ..], true) =
        (arguments.positional, arguments.keyword_names.len() == level.iter().len())
    else {
        return raise!(
            PyTypeError,
            "import_name expected a module's name, and no keyword but 'level'"
        );
    };
    let level = level.map_or_else(|| cpython::int(0), |level| Ok(level.to_owned()))?;
    let fromlist = if fromlist.is_empty() { none().to_owned() } else { cpython::tuple(fromlist)? };
    let function = import_function()?;
    // Reading the locals can write to a class's namespace, and the built-in ignores them.
    let is_builtin = interpreter::builtin_name(&function) == Some(c"__import__");
    let locals = if is_builtin {
        none().to_owned()
    } else if in_function()? {
        interpreter::locals_snapshot()?.unwrap_or_else(|| none().to_owned())
    } else {
        interpreter::frame_locals()?
    };
    if !is_builtin {
        r.note("__import__ has been replaced");
    }
    let globals = interpreter::frame_globals();
    r.operation(Function::ImportName, &[name, &fromlist, &level], || {
        function.call(&[name, &globals, &locals, &fromlist, &level])
    })
}

fn import_function() -> Result<Owned> {
    let (builtins, name) = (interpreter::frame_builtins(), name!("__import__"));
    // Before 3.12, the statement ignores what a subclass of dict overrides.
    let found = if builtins.class().is(Type::dict())
        || (!cfg!(Py_3_12) && collection::is_dict(&builtins))
    {
        builtins.dict_item(name)?
    } else {
        unless::<PyKeyError>(getitem(Off, &builtins, name))?
    };
    found.map_or_else(|| raise!(PyImportError, "__import__ not found"), Ok)
}

/// `None` in place of the exception `E`.
pub fn unless<E: pyo3::PyTypeInfo>(result: Result<Owned>) -> Result<Option<Owned>> {
    match result {
        Err(error) if error.is::<E>() => {
            error.clear();
            Ok(None)
        }
        result => result.map(Some),
    }
}

pub fn import_from(r: impl Recorder, module: &Object, name: &Object) -> Result<Owned> {
    if let Some(value) = getattr_optional(r, module, name)? {
        return Ok(value);
    }
    // In a circular import, a submodule is loaded before its package has the attribute.
    let package =
        getattr_optional(Off, module, name!("__name__"))?.filter(|package| package.is_str());
    if let Some(package) = &package {
        r.fallback(Resort::Submodule);
        if let Some(submodule) =
            interpreter::loaded_module(&*collection::join(&[package, name!("."), name])?)?
        {
            return Ok(submodule);
        }
    }
    cannot_import(module, package, name)
}

/// Raises the ImportError. Its hints change between patch releases and rest on private state, so
/// the interpreter words it, for a bare module that says the same about itself as this one.
#[cold]
fn cannot_import(module: &Object, package: Option<Owned>, name: &Object) -> Result<Owned> {
    static IMPORT: Builtin = builtin!("__import__" "(*args)", "The module that it was made for.", |module, _arguments| module);
    let bare = Type::module().call(&[name!("")])?;
    let namespace = getattr(Off, &bare, name!("__dict__"))?;
    getattr(Off, &namespace, name!("clear"))?.call(&[])?;
    let file = match module.class().is_subtype(Type::module()) {
        true => interpreter::module_namespace(module)?.dict_item(name!("__file__"))?,
        false => None,
    };
    let spec = getattr_optional(Off, module, name!("__spec__"))?;
    for (key, value) in
        [(name!("__name__"), package), (name!("__file__"), file), (name!("__spec__"), spec)]
    {
        value.map_or(Ok(()), |value| collection::dict_set(&namespace, key, &value))?;
    }
    let statement = interpreter::compile(c"from module import name", false)?;
    let statement = cpython::attached(|py| {
        let changes = PyDict::new(py);
        changes.set_item("co_names", ("", name.bound()))?;
        statement.bound().call_method("replace", (), Some(&changes))
    })?;
    let builtins = build_dict(&[name!("__import__"), &*IMPORT.create(&bare, none())?])?;
    let globals = build_dict(&[name!("__builtins__"), &builtins])?;
    let Err(error) = interpreter::evaluate(Object::of(&statement), &globals) else {
        return raise_quoting::<pyo3::exceptions::PyImportError, _>(
            "cannot import name {}",
            &[&*collection::repr(name)?],
        );
    };
    let error = interpreter::catch(error);
    interpreter::set_traceback(&error, None)?;
    Err::<_, Raised>(interpreter::reraise(error))
}

pub fn import_star(r: impl Recorder, module: &Object) -> Result<()> {
    let listed = getattr_optional(Off, module, name!("__all__"))?;
    let is_listed = listed.is_some();
    let names = match listed {
        Some(names) => names,
        None => {
            r.fallback(Resort::PublicNames);
            let Some(namespace) = getattr_optional(Off, module, name!("__dict__"))? else {
                return raise!(
                    PyImportError,
                    "from-import-* object has no __dict__ and no __all__"
                );
            };
            collection::mapping_keys(&namespace)?
        }
    };
    let locals = interpreter::frame_locals()?;
    for index in 0.. {
        let Some(name) = unless::<PyIndexError>(collection::sequence_item(&names, index))? else {
            break;
        };
        if !name.is_str() {
            return not_a_name(module, &name, is_listed);
        }
        if is_listed || !name.text().starts_with('_') {
            setitem(Off, &locals, &name, &*getattr(Off, module, &name)?)?;
        }
    }
    Ok(())
}

#[cold]
fn not_a_name(module: &Object, found: &Object, is_listed: bool) -> Result<()> {
    let module_name = getattr(Off, module, name!("__name__"))?;
    if !module_name.is_str() {
        return raise!(
            PyTypeError,
            "module __name__ must be a string, not {}",
            module_name.class().name(100)
        );
    }
    let template = match is_listed {
        true => "Item in {}.__all__ must be str, not {}",
        false => "Key in {}.__dict__ must be str, not {}",
    };
    raise_quoting::<PyTypeError, _>(template, &[&module_name, &text(&found.class().name(100))])
}
