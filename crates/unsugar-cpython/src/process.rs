//! The state that this crate keeps for the whole process, and the import that sets it up.

use std::cell::Cell;
use std::ops::Deref;
use std::ptr;
use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};

use pyo3::exceptions::PyImportError;
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};

use crate::{Class, Object, Owned, Raised, Type, layout, numbering, slot};

/// A static that only the holder of the GIL touches.
pub(crate) struct Guarded<T>(pub T);

unsafe impl<T> Sync for Guarded<T> {}

impl<T> Guarded<Cell<T>> {
    pub const fn cell(value: T) -> Self {
        Guarded(Cell::new(value))
    }
}

impl<T> Deref for Guarded<T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        &self.0
    }
}

/// The one interpreter that this crate serves.
static HOME: AtomicPtr<ffi::PyInterpreterState> = AtomicPtr::new(ptr::null_mut());

/// Readies this crate, or refuses the import where it would not be right. It must come first.
pub fn initialise(py: Python<'_>) -> PyResult<()> {
    require_gil(py)?;
    claim_interpreter(py)?;
    crate::frame_memory::keep_spare_chunk();
    slot::learn_python_functions(py)?;
    numbering::learn_header_sizes(py)?;
    layout::check(py)
}

/// A free-threaded build turns the GIL on for this module, unless it was told not to.
fn require_gil(py: Python<'_>) -> PyResult<()> {
    if cfg!(Py_GIL_DISABLED) && py.import("sys")?.getattr("flags")?.getattr("gil")?.eq(0)? {
        return Err(PyImportError::new_err(
            "unsugar needs the GIL: run Python without PYTHON_GIL=0 and -X gil=0",
        ));
    }
    Ok(())
}

/// Cached objects, types' version tags and the slots in code objects belong to one interpreter.
fn claim_interpreter(py: Python<'_>) -> PyResult<()> {
    // A later interpreter can have the address and the ID of an ended one, but not its dict.
    let (interpreter, marks) = unsafe {
        let interpreter = ffi::PyInterpreterState_Get();
        let marks = ffi::PyInterpreterState_GetDict(interpreter);
        (interpreter, Bound::from_borrowed_ptr_or_err(py, marks)?)
    };
    let mark = ("unsugar", HOME.as_ptr().addr());
    if !HOME.load(Relaxed).is_null() && !marks.contains(mark)? {
        return Err(PyImportError::new_err(
            "unsugar works in one interpreter of a process, and another has imported it",
        ));
    }
    // Before 3.12, PyO3 would wait for the GIL on behalf of the thread's first interpreter.
    if unsafe { ffi::PyGILState_GetThisThreadState() != ffi::PyThreadState_Get() } {
        return Err(PyImportError::new_err(
            "unsugar cannot be imported in this subinterpreter before Python 3.12",
        ));
    }
    HOME.store(interpreter, Relaxed);
    marks.set_item(mark, true)
}

/// Whether this thread holds our GIL, for a hook that every interpreter calls.
#[inline(always)]
pub(crate) fn is_at_home() -> bool {
    // Before 3.12 they all share one.
    !cfg!(Py_3_12)
        || unsafe {
            let thread = ffi::compat::PyThreadState_GetUnchecked();
            !thread.is_null() && ffi::PyThreadState_GetInterpreter(thread) == HOME.load(Relaxed)
        }
}

/// Makes a class with the special methods `names`, and destroys it before anyone can see it.
pub(crate) fn with_probe_class<T>(
    py: Python<'_>,
    names: impl IntoIterator<Item = String>,
    inspect: impl FnOnce(&Type) -> crate::Result<T>,
) -> PyResult<T> {
    let (type_, namespace) = (py.get_type::<PyType>(), PyDict::new(py));
    for name in names {
        // Any callable will do, and this one takes an attribute's name.
        namespace.set_item(format!("__{name}__"), &type_)?;
    }
    let class = Owned::from(type_.call1(("Probe", (), namespace))?);
    let result = inspect(Object::as_type(&class).expect("`type` makes types"));
    let result = result.map_err(Raised::fetch);
    // A class is in a cycle with its MRO. This breaks it as the collector would.
    unsafe { (*Type::metatype().as_type_ptr()).tp_clear.map(|clear| clear(class.as_ptr())) };
    result
}
