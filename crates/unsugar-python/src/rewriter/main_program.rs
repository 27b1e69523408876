//! Running users' code with no frame of ours in sight.

use pyo3::exceptions::{PyKeyboardInterrupt, PySystemExit};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyTuple};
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

/// An `excepthook` that runs the main program. `prepare()` gives it as a function, its arguments,
/// and whether it is a script, after which Python flushes the standard streams.
///
/// The interpreter calls that hook when its own script has ended, so no Python frame is beneath the
/// program. It then exits as SystemExit says, or else as after an uncaught exception.
#[pyfunction(signature = (prepare, /, *_trigger))]
pub fn run_as_main(prepare: &Bound<'_, PyAny>, _trigger: &Bound<'_, PyTuple>) -> PyResult<()> {
    let py = prepare.py();
    let sys = py.import("sys")?;
    let flags = sys.getattr("flags")?;
    let exec = py.import("builtins")?.getattr("exec")?;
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
                // CPython ends by the signal if the last text that it ran was interrupted.
                let _ = exec.call1(("raise KeyboardInterrupt", PyDict::new(py)));
            }
            Ok(())
        }
    }
}
