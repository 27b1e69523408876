//! The functions that the lowerings call.

use pyo3::prelude::*;

use crate::raw::Function;

pub static HELPERS: &[Function] = &[];

/// The functions of `unsugar.builtins` that are written here.
pub static BUILTINS: &[Function] = &[];

/// Adds to `unsugar.operator` what is not a function.
pub fn add_constants(_module: &Bound<'_, PyModule>) -> PyResult<()> {
    Ok(())
}
