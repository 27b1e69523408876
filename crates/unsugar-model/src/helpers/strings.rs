//! The fields of f-strings and t-strings.

use std::sync::LazyLock;

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use unsugar_cpython::collection::{self, same_text};
use unsugar_cpython::holder::Holder;
use unsugar_cpython::{
    self as cpython, Builtin, Class, Name, Object, Owned, Result, Type, interpreter, name, python,
    raise,
};

use crate::attribute::getattr;
use crate::recorder::{Off, Recorder};
use crate::special::{self, Method};

/// Before this, the compiler cuts the white space from the end of a t-string field's expression.
const KEEPS_TRAILING_SPACE: (u8, u8, u8) = (3, 14, 8);

#[inline(always)]
pub fn format(
    r: impl Recorder,
    value: &Object,
    spec: Option<&Object>,
    conversion: Option<&Object>,
) -> Result<Owned> {
    let spec = spec.unwrap_or(name!(""));
    match conversion.filter(|conversion| !conversion.is_none()) {
        Some(conversion) => format_value(r, &*convert(r, value, conversion)?, spec),
        None => format_value(r, value, spec),
    }
}

#[inline(always)]
fn format_value(r: impl Recorder, value: &Object, spec: &Object) -> Result<Owned> {
    if collection::is_empty_str(spec) {
        if value.class().is(Type::str()) {
            return Ok(value.to_owned());
        }
        if value.class().is(Type::int()) {
            return collection::str(value);
        }
    } else if !spec.is_str() {
        return raise!(
            PyTypeError,
            "format() argument 2 must be str, not {}",
            spec.class().name(50)
        );
    }
    let Some(method) = Method::find(r, value, name!("__format__"))? else {
        return raise!(PyTypeError, "Type {} doesn't define __format__", value.class().name(100));
    };
    let result = method.call(r, &[value, spec])?;
    if result.is_str() {
        return Ok(result);
    }
    let older = format!("__format__ must return a str, not {}", result.class().name(200));
    let complaint = special::wrong_result((value, "__format__"), (&result, "a str"), older)?;
    raise!(PyTypeError, "{complaint}")
}

pub fn convert(r: impl Recorder, value: &Object, conversion: &Object) -> Result<Owned> {
    let (method, apply): (&Name, fn(&Object) -> Result<Owned>) =
        if same_text(conversion, name!("r")) {
            (name!("__repr__"), collection::repr)
        } else if same_text(conversion, name!("s")) {
            (name!("__str__"), collection::str)
        } else if same_text(conversion, name!("a")) {
            (name!("__repr__"), collection::ascii)
        } else {
            return raise!(PyValueError, "the conversion must be 'r', 's' or 'a'");
        };
    r.lookup(value.class(), method);
    r.call(value.class(), method, &[value], || apply(value))
}

/// An object that `%s`, `%r` and `%a` all show as the converted value.
pub fn preformat(r: impl Recorder, value: &Object, conversion: &Object) -> Result<Owned> {
    static TEXT: Holder<1> = Holder::new(c"unsugar.operator.Preformatted", METHODS);
    #[rustfmt::skip]
    static METHODS: &[Builtin] = &[
        builtin!("__repr__" "($self, /)", "The text.", |held, _arguments| TEXT.fields(held)?[0].get()),
    ];
    TEXT.create([Some(convert(r, value, conversion)?)])
}

pub fn interpolation(
    value: &Object,
    expression: &Object,
    conversion: &Object,
    spec: &Object,
) -> Result<Owned> {
    static IS_STRIPPED: LazyLock<bool> =
        LazyLock::new(|| python().version_info() < KEEPS_TRAILING_SPACE);
    let expression = match *IS_STRIPPED {
        true => getattr(Off, expression, name!("rstrip"))?.call(&[])?,
        false => expression.to_owned(),
    };
    template_class(1)?.call(&[value, &expression, conversion, spec])
}

pub fn build_template(parts: &[&Object]) -> Result<Owned> {
    template_class(0)?.call(parts)
}

/// `Template` (0) or `Interpolation` (1). They are taken from a t-string, which imports nothing.
fn template_class(which: usize) -> Result<Owned> {
    static SAMPLES: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    if !cfg!(Py_3_14) {
        return raise!(PyRuntimeError, "t-strings need Python 3.14 or later");
    }
    let samples = cpython::attach(|py| {
        SAMPLES.get_or_try_init(py, || {
            let code = interpreter::compile(c"(t'', *t'{0}')", true)?;
            let samples = interpreter::evaluate(&code, &*collection::dict()?)?;
            Result::Ok(samples.into_bound().unbind())
        })
    })?;
    let samples = Object::of(samples.bind(python())).as_tuple().unwrap_or_default();
    Ok(samples[which].class().hold().into())
}
