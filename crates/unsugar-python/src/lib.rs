//! The `unsugar._native` extension module: bindings only.

use pyo3::prelude::*;

mod explain;
mod own_runtime;
mod rewriter;
mod runtime;

// The model relies on the GIL.
#[pymodule(gil_used = true)]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    unsugar_cpython::initialise(module.py())?;
    runtime::register(module)?;
    rewriter::register(module)?;
    explain::register(module)
}
