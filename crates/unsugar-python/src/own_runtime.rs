//! `with_runtime`: a copy of `unsugar.operator` with a user's functions in place of the model's.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::code::PyCodeInput;
use pyo3::types::{PyCode, PyCodeMethods, PyDict, PyString};

/// The runtime, with the operations that a module overrides.
#[pyfunction]
#[pyo3(pass_module, signature = (module_name, /, *, logic=false))]
fn with_runtime<'py>(
    model: &Bound<'py, PyModule>,
    module_name: &Bound<'py, PyString>,
    logic: bool,
) -> PyResult<Bound<'py, PyAny>> {
    /// By the arguments: the overrides when they were last asked for, and the runtime that has them.
    static KNOWN: PyOnceLock<Py<PyDict>> = PyOnceLock::new();
    unsugar_cpython::wait_at_exit();
    let py = model.py();
    let known = KNOWN.get_or_init(py, || PyDict::new(py).unbind()).bind(py);
    // They are read each time, since the module may have been half imported, or reloaded since.
    let overrides = loader(py)?.call_method1("_overrides", (module_name, logic))?;
    if let Some(entry) = known.get_item((module_name, logic))?
        && entry.get_item(0)?.eq(&overrides)?
    {
        return entry.get_item(1);
    }
    // Under the model's own name, cloudpickle would send that name and lose the overrides.
    let name = format!("unsugar.operator with {module_name}");
    let runtime = PyModule::new(py, &name)?;
    let functions = runtime.dict();
    let own = functions.copy()?;
    functions.update(model.dict().as_mapping())?;
    functions.update(own.as_mapping())?;
    for (name, function) in overrides.cast::<PyDict>()? {
        let alias = format!("__{}__", name.extract::<&str>()?.trim_end_matches('_'));
        if functions.contains(&alias)? {
            functions.set_item(alias, &function)?;
        }
        functions.set_item(name, function)?;
    }
    known.set_item((module_name, logic), (overrides, &runtime))?;
    Ok(runtime.into_any())
}

fn loader(py: Python<'_>) -> PyResult<&Bound<'_, PyAny>> {
    static LOADER: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let loader = LOADER.get_or_try_init(py, || {
        let source = std::ffi::CString::new(unsugar::runtime_loader())?;
        let globals = PyDict::new(py);
        PyCode::compile(py, &source, c"<unsugar>", PyCodeInput::File)?.run(Some(&globals), None)?;
        globals.as_any().get_item("loader").map(Bound::unbind)
    })?;
    Ok(loader.bind(py))
}

pub fn add_to(operator: &Bound<'_, PyModule>) -> PyResult<()> {
    operator.setattr("with_runtime", wrap_pyfunction!(with_runtime, operator)?)
}
