//! Running users' code with no frame of ours in sight.

use pyo3::exceptions::{PyKeyboardInterrupt, PySystemExit};
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};
use unsugar_cpython::with_headroom;

/// The C calls between the interpreter and the program, which count as recursion up to 3.11.
const OWN_DEPTH: usize = 2;

/// Calls `function`. What it raises loses its traceback so far.
#[pyfunction(signature = (function, /, *arguments))]
pub fn without_traceback<'py>(
    function: &Bound<'py, PyAny>,
    arguments: &Bound<'py, PyTuple>,
) -> PyResult<Bound<'py, PyAny>> {
    unsugar_cpython::wait_at_exit();
    (function.call1(arguments)).inspect_err(|error| error.set_traceback(function.py(), None))
}

/// Names the directory whose files the interpreter blames for shadowing a module.
#[pyfunction]
pub fn set_script_directory(directory: &Bound<'_, PyString>) {
    unsugar_cpython::set_script_directory(directory);
}

/// CPython ends by the signal if the last text that it ran was interrupted.
#[pyfunction]
pub fn end_as_interrupted(_attached: Python<'_>) {
    unsugar_cpython::interpreter::run_text(c"raise KeyboardInterrupt");
}

/// Gives the process this status, once the interpreter has shut down.
#[pyfunction]
pub fn exit_at_last(status: i32) {
    unsugar_cpython::exit_at_last(status);
}

/// An `excepthook` that runs the main program. `prepare()` gives it as a function, its arguments,
/// and whether it is a script, after which Python flushes the standard streams. `end_with` is told
/// of the exception that ends it.
///
/// The interpreter calls that hook when its own script has ended, so no Python frame is beneath the
/// program. It then exits as SystemExit says, or else as after an uncaught exception.
#[pyfunction(signature = (prepare, end_with, /, *_trigger))]
pub fn run_as_main(
    prepare: &Bound<'_, PyAny>,
    end_with: &Bound<'_, PyAny>,
    _trigger: &Bound<'_, PyTuple>,
) -> PyResult<()> {
    let py = prepare.py();
    // The interpreter only borrows the hook, which `prepare` replaces.
    let (prepare, end_with) = (&prepare.clone(), end_with.clone());
    let sys = py.import("sys")?;
    let flags = sys.getattr("flags")?;
    let prompt_follows = flags.getattr("inspect")?.is_truthy()?;
    let outcome = without_traceback(prepare, &PyTuple::empty(py)).and_then(|call| {
        let (function, arguments, is_script): (Bound<PyAny>, Bound<PyTuple>, bool) =
            call.extract()?;
        let outcome = with_headroom(py, OWN_DEPTH, || function.call1(arguments));
        if is_script {
            for name in ["stderr", "stdout"] {
                let _ = sys.getattr(name).and_then(|stream| stream.call_method0("flush"));
            }
        }
        if let Err(error) = &outcome {
            // Before 3.12, an exception learns its traceback only when it is caught.
            let _ = with_headroom(py, OWN_DEPTH, || {
                end_with.call1((error.clone_ref(py).into_value(py),))
            });
        }
        outcome
    });
    match outcome {
        Ok(_) if prompt_follows => Ok(()),
        Ok(_) => Err(PySystemExit::new_err(0)),
        // Printing it would exit from here, with the program's frames still held.
        Err(exit) if !prompt_follows && exit.is_instance_of::<PySystemExit>(py) => Err(exit),
        Err(error) => {
            let interrupted = error.get_type(py).is(py.get_type::<PyKeyboardInterrupt>());
            error.print_and_set_sys_last_vars(py);
            if interrupted {
                end_as_interrupted(py);
            }
            Ok(())
        }
    }
}
