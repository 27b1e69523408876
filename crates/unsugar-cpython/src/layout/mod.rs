//! CPython's private layouts. They are only ever read, and nowhere but here.
//!
//! Each is tried at import on objects whose contents are known. Until it has passed, its functions
//! give `None`, and their callers turn to the public API.

pub mod frame;
pub mod instance;
pub mod int;

use pyo3::{PyResult, Python};

pub fn check(py: Python<'_>) -> PyResult<()> {
    if std::env::var_os("UNSUGAR_NO_LAYOUTS").is_some_and(|value| !value.is_empty()) {
        return Ok(());
    }
    instance::check(py)?;
    int::check().and_then(|()| frame::check()).map_err(crate::Raised::fetch)
}
