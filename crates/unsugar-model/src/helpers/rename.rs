//! Gives a `def` the name of the lambda, comprehension or decorated function that it stands for.

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};
use unsugar_cpython::collection::same_text;
use unsugar_cpython::{self as cpython, Object, Owned, Result, interpreter, name, raise};

use crate::attribute::{getattr_optional, setattr};
use crate::recorder::Off;

/// From 3.14, a function's annotations are computed by another, which is named after it.
const HAS_ANNOTATE_FUNCTION: bool = cfg!(Py_3_14);

#[inline(always)]
pub fn rename(function: &Object, qualname: &Object) -> Result<()> {
    let (Some((code, old)), true) = (interpreter::function_parts(function), qualname.is_str())
    else {
        return raise!(PyTypeError, "rename expected a Python function and a str");
    };
    // Every function that one `def` makes shares the renamed code, which lives as long as the original.
    let is_current = |known: &Owned| matches!(known.as_tuple(), Some([_, known, _]) if same_text(known, qualname));
    let renamed = match interpreter::code_attachment(&code)?.filter(is_current) {
        Some(known) => known,
        None => rename_code(&code, &old, qualname)?,
    };
    let Some(&[name, qualname, code]) = renamed.as_tuple() else {
        unreachable!("`rename_code` made the triple")
    };
    for (attribute, value) in
        [(name!("__name__"), name), (name!("__qualname__"), qualname), (name!("__code__"), code)]
    {
        setattr(Off, function, attribute, value)?;
    }
    if HAS_ANNOTATE_FUNCTION
        && let Some(annotate) = getattr_optional(Off, function, name!("__annotate__"))?
        && let Some((_, inner)) = interpreter::function_parts(&annotate)
    {
        cpython::attached(|_| {
            let suffix = old.bound().add(".__annotate__")?;
            if (inner.bound().call_method1("endswith", (suffix,))?).is_truthy()? {
                let inner = qualname.bound().add(".__annotate__")?;
                annotate.bound().setattr("__qualname__", inner)?;
            }
            Ok(())
        })?;
    }
    Ok(())
}

/// The tuple of the name, the qualified name and the renamed code. It is left on `code`.
#[cold]
fn rename_code(code: &Object, old: &Object, qualname: &Object) -> Result<Owned> {
    let triple = cpython::attached(|py| {
        let qualname = qualname.bound();
        let name = qualname.call_method1("rpartition", (".",))?.get_item(2)?;
        let changes = PyDict::new(py);
        changes.set_item("co_name", &name)?;
        let code = moved(&code.bound(), &old.bound(), &qualname)?;
        let code = code.call_method("replace", (), Some(&changes))?;
        (name, qualname, code).into_pyobject(py).map(Owned::from)
    })?;
    interpreter::attach_to_code(code, triple.clone())?;
    Ok(triple)
}

/// A qualified name, as it would be if the function `old` were called `new`.
fn requalified<'py>(
    name: &Bound<'py, PyAny>,
    old: &Bound<'py, PyAny>,
    new: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyAny>> {
    match name.eq(old)? || starts_with(name, &old.add(".")?)? {
        true => name.call_method1("replace", (old, new, 1)),
        false => Ok(name.clone()),
    }
}

fn starts_with(text: &Bound<'_, PyAny>, prefix: &Bound<'_, PyAny>) -> PyResult<bool> {
    text.call_method1("startswith", (prefix,))?.is_truthy()
}

/// The code of the function `old`, or a constant in it, as it would be in `new`.
fn moved<'py>(
    value: &Bound<'py, PyAny>,
    old: &Bound<'py, PyAny>,
    new: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyAny>> {
    // Classes, and functions on 3.10, get their qualified names from string constants.
    if value.is_exact_instance_of::<PyString>() && starts_with(value, &old.add(".<locals>.")?)? {
        return requalified(value, old, new);
    }
    if !interpreter::is_code(Object::of(value)) {
        return Ok(value.clone());
    }
    let constants = (value.getattr("co_consts")?.try_iter()?)
        .map(|constant| moved(&constant?, old, new))
        .collect::<PyResult<Vec<_>>>()?;
    let changes = PyDict::new(value.py());
    changes.set_item("co_consts", PyTuple::new(value.py(), constants)?)?;
    if cfg!(Py_3_11) {
        changes.set_item("co_qualname", requalified(&value.getattr("co_qualname")?, old, new)?)?;
    }
    value.call_method("replace", (), Some(&changes))
}
