//! Objects, classes and errors as a report displays them.
//!
//! Nothing here runs the program's code, not even a `__repr__`, or keeps an object alive.

use pyo3::exceptions::{PyBaseException, PyKeyError, PyOSError};
use pyo3::prelude::*;
use pyo3::types::{
    PyBool, PyByteArray, PyBytes, PyComplex, PyDict, PyFloat, PyFrozenSet, PyFunction, PyInt,
    PyList, PyRange, PySet, PySlice, PyString, PyTuple, PyType,
};
use pyo3::{PyTypeInfo, intern};
use unsugar_cpython::{Class as _, Flag, Object, interpreter, numbering};
use unsugar_report::{Class, Location, Raised, Value};

/// The most characters of a string that are shown.
const TEXT_LENGTH: usize = 48;
/// The most items that are shown of a value's containers, all together.
const ITEMS: usize = 8;
const MESSAGE_LENGTH: usize = 400;
/// Modules whose types, though written in C, count as built in.
const BUILTIN_MODULES: [&str; 3] = ["collections", "types", "_io"];

/// The value of an object of an exact built-in type; the type and a number for any other.
pub fn value(object: &Bound<'_, PyAny>) -> Value {
    Value { text: display(object, &mut { ITEMS }), type_name: short_name(&object.get_type()) }
}

pub fn raised(py: Python<'_>, error: &PyErr) -> Raised {
    let exception = error.value(py);
    let arguments = exception_arguments(exception);
    let shows_key = error.is_instance_of::<PyKeyError>(py);
    let message = match arguments.as_slice() {
        [only] if !shows_key && only.is_exact_instance_of::<PyString>() => {
            let text = only.cast::<PyString>().map(|text| text.to_string_lossy());
            shorten(&text.unwrap_or_default(), MESSAGE_LENGTH)
        }
        _ => worded(exception).unwrap_or_else(|| join(arguments, &mut { ITEMS }, display)),
    };
    Raised { type_name: short_name(&exception.get_type()), message }
}

/// `str` of the built-in exceptions that word a message from fields, if those are plain values.
fn worded(exception: &Bound<'_, PyBaseException>) -> Option<String> {
    let fields: &[&str] = match builtin_name(exception)?.as_str() {
        "SyntaxError" | "IndentationError" | "TabError" => &["msg"],
        "UnicodeEncodeError" | "UnicodeDecodeError" => &["encoding", "reason"],
        _ if exception.get_type().is_subclass_of::<PyOSError>().ok()? => {
            &["errno", "strerror", "filename", "filename2"]
        }
        _ => return None,
    };
    let values: Vec<_> =
        fields.iter().map(|name| exception.getattr(*name).ok()).collect::<Option<_>>()?;
    // Without its first fields, the message is made of the arguments, which may be anything.
    let is_plain = values.iter().all(|value| scalar(value).is_some())
        && values.iter().take(2).all(|value| !value.is_none());
    is_plain.then(|| Some(shorten(&exception.str().ok()?.to_string_lossy(), MESSAGE_LENGTH)))?
}

pub fn class(class: &Bound<'_, PyType>) -> Class {
    let builtin = is_immutable(class)
        && (type_name(class).split_once('.'))
            .is_none_or(|(module, _)| BUILTIN_MODULES.contains(&module));
    Class { name: short_name(class), builtin }
}

pub fn mro(class: &Bound<'_, PyType>) -> Vec<String> {
    (class.mro().iter()).filter_map(|base| base.cast().ok().map(short_name)).collect()
}

/// Where a function, or the one behind a property, static method or class method, is written.
pub fn defined(attribute: &Bound<'_, PyAny>) -> Option<Location> {
    let py = attribute.py();
    let function = match builtin_name(attribute).as_deref() {
        Some("property") => attribute.getattr(intern!(py, "fget")).ok()?,
        Some("staticmethod" | "classmethod" | "method") => {
            attribute.getattr(intern!(py, "__func__")).ok()?
        }
        _ => attribute.clone(),
    };
    let code = interpreter::function_parts(Object::of(&function))?.0.into_bound();
    let file = code.getattr(intern!(py, "co_filename")).ok()?;
    let line = code.getattr(intern!(py, "co_firstlineno")).ok()?;
    Some(Location {
        file: file.cast::<PyString>().ok()?.to_string_lossy().into_owned(),
        line: line.extract().ok()?,
    })
}

fn exception_arguments(exception: &Bound<'_, PyBaseException>) -> Vec<Bound<'static, PyAny>> {
    let arguments = interpreter::exception_arguments(Object::of(exception));
    let arguments = arguments.as_deref().and_then(Object::as_tuple).unwrap_or_default();
    arguments.iter().map(|argument| Object::to_owned(argument).into_bound()).collect()
}

fn is_immutable(class: &Bound<'_, PyType>) -> bool {
    Object::of(class).as_type().is_some_and(|class| class.has_flag(Flag::IMMUTABLE))
}

fn type_name(class: &Bound<'_, PyType>) -> String {
    Object::of(class).as_type().map(|class| class.name(usize::MAX)).unwrap_or_default()
}

fn short_name(class: &Bound<'_, PyType>) -> String {
    let mut name = type_name(class);
    if let Some(dot) = name.bytes().rposition(|byte| byte == b'.') {
        name.drain(..=dot);
    }
    name
}

/// The full name of the object's type, unless a program could have made or changed that type.
fn builtin_name(object: &Bound<'_, PyAny>) -> Option<String> {
    let class = object.get_type();
    is_immutable(&class).then(|| type_name(&class))
}

/// `items` is how many more items may be shown, which also ends the display of a cycle.
fn display(object: &Bound<'_, PyAny>, items: &mut usize) -> String {
    (scalar(object).or_else(|| container(object, items)))
        .or_else(|| named(object, items))
        .unwrap_or_else(|| {
            Value::numbered(&short_name(&object.get_type()), numbering::number(Object::of(object)))
        })
}

fn is<T: PyTypeInfo>(object: &Bound<'_, PyAny>) -> bool {
    object.is_exact_instance_of::<T>()
}

fn repr(object: &Bound<'_, PyAny>) -> Option<String> {
    Some(object.repr().ok()?.to_string_lossy().into_owned())
}

fn scalar(object: &Bound<'_, PyAny>) -> Option<String> {
    let py = object.py();
    if is::<PyInt>(object) {
        return integer(object);
    }
    if is::<PyString>(object) || is::<PyBytes>(object) || is::<PyByteArray>(object) {
        if object.len().ok()? <= TEXT_LENGTH {
            return repr(object);
        }
        let start = object.get_item(PySlice::new(py, 0, TEXT_LENGTH as isize, 1));
        return Some(repr(&start.ok()?)? + "…");
    }
    let plain = is::<PyBool>(object)
        || is::<PyFloat>(object)
        || is::<PyComplex>(object)
        || is::<PyRange>(object)
        || object.is_none()
        || object.is(py.NotImplemented())
        || object.is(py.Ellipsis());
    plain.then(|| Some(shorten(&repr(object)?, 2 * TEXT_LENGTH)))?
}

fn integer(object: &Bound<'_, PyAny>) -> Option<String> {
    if let Ok(small) = object.extract::<i64>() {
        return Some(small.to_string());
    }
    let bits = object.call_method0(intern!(object.py(), "bit_length"));
    match bits.ok()?.extract::<u64>().ok()? {
        ..=160 => repr(object),
        bits => Some(format!("<int of {bits} bits>")),
    }
}

fn container(object: &Bound<'_, PyAny>, items: &mut usize) -> Option<String> {
    if let Ok(dict) = object.cast_exact::<PyDict>() {
        let pairs: Vec<_> = dict.iter().take(*items + 1).collect();
        let inside = join(pairs, items, |(key, value), items| {
            format!("{}: {}", display(key, items), display(value, items))
        });
        return Some(format!("{{{inside}}}"));
    }
    let length = || object.len().unwrap_or_default();
    let (open, close) = match () {
        () if is::<PyList>(object) => ("[", "]"),
        () if is::<PyTuple>(object) => ("(", if length() == 1 { ",)" } else { ")" }),
        () if is::<PySet>(object) && length() == 0 => ("set(", ")"),
        () if is::<PySet>(object) => ("{", "}"),
        () if is::<PyFrozenSet>(object) && length() == 0 => ("frozenset(", ")"),
        () if is::<PyFrozenSet>(object) => ("frozenset({", "})"),
        () if builtin_name(object)? == "collections.deque" => ("deque([", "])"),
        () => return None,
    };
    let first = object.try_iter().ok()?.take(*items + 1).flatten().collect();
    Some(format!("{open}{}{close}", join(first, items, display)))
}

/// Objects that their name, or their few parts, say enough about.
fn named(object: &Bound<'_, PyAny>, items: &mut usize) -> Option<String> {
    let py = object.py();
    if let Ok(class) = object.cast::<PyType>() {
        return Some(format!("<class {}>", short_name(class)));
    }
    if is::<PyFunction>(object) {
        let name = object.getattr(intern!(py, "__qualname__")).ok()?;
        let name = name.cast::<PyString>().ok()?.to_string_lossy();
        return Some(format!("<function {name}>"));
    }
    if is::<PySlice>(object) {
        let parts = ["start", "stop", "step"].map(|part| object.getattr(part).ok());
        let parts = parts.into_iter().flatten().collect();
        return Some(format!("slice({})", join(parts, items, display)));
    }
    let name = builtin_name(object)?;
    let exception = object.cast::<PyBaseException>().ok()?;
    let arguments = join(exception_arguments(exception), items, display);
    Some(format!("{name}({arguments})"))
}

fn join<T>(all: Vec<T>, items: &mut usize, show: impl Fn(&T, &mut usize) -> String) -> String {
    let mut parts = Vec::new();
    for item in &all {
        if *items == 0 {
            parts.push("…".to_owned());
            break;
        }
        *items -= 1;
        parts.push(show(item, items));
    }
    parts.join(", ")
}

fn shorten(text: &str, length: usize) -> String {
    match text.char_indices().nth(length) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
