//! What the import hook needs of the file system, since it cannot import `os`.

use super::Interpreter;
use super::system_text::SystemText;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use std::ffi::OsString;
use std::fs;
use std::path::Path;
use unsugar_cli::{Exclusions, atomic, encoding};

/// Whether a source file's bytes decode, and hold no null.
#[pyfunction]
pub fn is_text(source: &[u8]) -> bool {
    !source.contains(&0) && encoding::decode(source, &Interpreter).is_ok()
}

/// Whether a byte order mark or a coding line says that a source file is UTF-8.
#[pyfunction]
pub fn declares_utf8(source: &[u8]) -> bool {
    encoding::declares_utf8(source)
}

/// Whether `patterns`, which start from `directory`, exclude a file. A bad one raises ValueError.
#[pyfunction]
pub fn is_excluded(file: OsString, patterns: Vec<String>, directory: OsString) -> PyResult<bool> {
    let exclusions = Exclusions::new(patterns, directory.into()).map_err(PyValueError::new_err)?;
    Ok(exclusions.hold(file.as_ref(), &exclusions.directory))
}

/// The absolute path without links; `path` itself if there is no such file.
#[pyfunction]
pub fn real_path(path: OsString) -> SystemText {
    fs::canonicalize(&path).map_or(path.into(), Into::into)
}

/// Replaces `path` atomically, with the permissions of `source`. A read-only folder is no error.
#[pyfunction]
pub fn write_cache(path: OsString, contents: &[u8], source: OsString) {
    let _ = fs::metadata(source)
        .and_then(|source| atomic::write(Path::new(&path), contents, Some(source.permissions())));
}
