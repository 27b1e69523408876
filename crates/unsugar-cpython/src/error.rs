//! Exceptions. As in C, one that is raised waits on the thread, and `Err` only says so.

use pyo3::{PyErr, PyResult, PyTypeInfo, Python, ffi, types::PyString};

use crate::Object;

/// An exception is pending on this thread.
#[derive(Debug)]
pub struct Raised;

pub type Result<T> = std::result::Result<T, Raised>;

impl Raised {
    #[inline]
    pub fn is<E: PyTypeInfo>(&self) -> bool {
        unsafe { ffi::PyErr_ExceptionMatches(E::type_object_raw(python()).cast()) != 0 }
    }

    #[inline]
    pub fn clear(self) {
        unsafe { ffi::PyErr_Clear() }
    }

    /// Takes the exception off the thread. Use it within [`attached`].
    pub fn fetch(self) -> PyErr {
        PyErr::fetch(python())
    }
}

impl From<PyErr> for Raised {
    #[cold]
    fn from(error: PyErr) -> Raised {
        attach(|py| error.restore(py));
        Raised
    }
}

/// `Err` if a C function whose result does not tell has raised.
#[inline]
pub fn check_pending() -> Result<()> {
    if unsafe { ffi::PyErr_Occurred() }.is_null() { Ok(()) } else { Err(Raised) }
}

#[cold]
pub fn raise_message<E: PyTypeInfo>(message: &str) -> Raised {
    let message = PyString::new(python(), message);
    unsafe { ffi::PyErr_SetObject(E::type_object_raw(python()).cast(), message.as_ptr()) };
    Raised
}

/// Raises with the `str` of `middle` in the message. Rust's strings cannot hold lone surrogates.
#[cold]
pub fn raise_around<E: PyTypeInfo>(before: &str, middle: &Object, after: &str) -> Raised {
    let [before, after] = [before, after].map(|text| PyString::new(python(), text));
    let class = E::type_object_raw(python()).cast();
    let format = if middle.is_str() { c"%U%U%U" } else { c"%U%S%U" }.as_ptr();
    unsafe { ffi::PyErr_Format(class, format, before.as_ptr(), middle.as_ptr(), after.as_ptr()) };
    Raised
}

/// `raise!(PyTypeError, "no {}", what)` raises, and is the `Err` to return.
#[macro_export]
macro_rules! raise {
    ($class:ident, $($message:tt)+) => {
        Err($crate::cold(|| {
            $crate::raise_message::<pyo3::exceptions::$class>(&format!($($message)+))
        }))
    };
}

/// Keeps `run` out of its caller's code and stack frame.
#[cold]
#[inline(never)]
pub fn cold<T>(run: impl FnOnce() -> T) -> T {
    run()
}

/// PyO3's token. Outside [`attached`], PyO3 puts off releasing a dropped `Py` or `PyErr`.
#[inline(always)]
pub fn python() -> Python<'static> {
    unsafe { Python::assume_attached() }
}

/// Runs code that uses PyO3 freely.
pub fn attached<T>(run: impl FnOnce(Python<'static>) -> PyResult<T>) -> Result<T> {
    attach(|py| run(py).map_err(Raised::from))
}

pub fn attach<T>(run: impl FnOnce(Python<'static>) -> T) -> T {
    // The checked form refuses during shutdown, when `__del__` methods still call the runtime.
    unsafe { Python::attach_unchecked(|_| run(python())) }
}
