//! Lets `unsugar.operator` and `unsugar.builtins` fill themselves from the model.

use pyo3::prelude::*;

#[pyfunction]
#[pyo3(signature = (module, /))]
fn fill_operator(module: &Bound<'_, PyModule>) -> PyResult<()> {
    unsugar_model::fill_operator(module)?;
    crate::own_runtime::add_to(module)
}

#[pyfunction]
#[pyo3(signature = (module, operator, /))]
fn fill_builtins(module: &Bound<'_, PyModule>, operator: &Bound<'_, PyModule>) -> PyResult<()> {
    unsugar_model::fill_builtins(module, operator)
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(fill_operator, module)?)?;
    module.add_function(wrap_pyfunction!(fill_builtins, module)?)
}
