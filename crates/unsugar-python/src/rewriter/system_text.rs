//! Paths and arguments, on their way to Python.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyBytes;
use std::ffi::OsString;

/// Becomes what `os.fsdecode` would give. PyO3 takes an `OsString` for UTF-8 whenever it could be,
/// and in another locale that text no longer names the file.
#[derive(Clone)]
pub struct SystemText(OsString);

impl<T: Into<OsString>> From<T> for SystemText {
    fn from(text: T) -> Self {
        Self(text.into())
    }
}

impl<'py> IntoPyObject<'py> for SystemText {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        /// The encoding and its error handler, read before a program can patch `sys`.
        static CODEC: PyOnceLock<(String, String)> = PyOnceLock::new();
        let (encoding, errors) = CODEC.get_or_try_init(py, || {
            let ask = |name| py.import("sys")?.call_method0(name)?.extract::<String>();
            PyResult::Ok((ask("getfilesystemencoding")?, ask("getfilesystemencodeerrors")?))
        })?;
        PyBytes::new(py, self.0.as_encoded_bytes()).call_method1("decode", (encoding, errors))
    }
}
