//! The `unsugar._native` extension module: bindings only.

use pyo3::prelude::*;

mod explain;
mod own_runtime;
mod report;
mod rewriter;
mod runtime;
mod why;

// The model relies on the GIL.
#[pymodule(gil_used = true)]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    unsugar_cpython::initialise(module.py())?;
    runtime::register(module)?;
    rewriter::register(module)?;
    why::register(module)?;
    module.add_class::<report::Report>()?;
    explain::register(module)
}
