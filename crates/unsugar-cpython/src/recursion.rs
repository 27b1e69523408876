//! Lending a thread extra levels of recursion.

use pyo3::{Python, ffi};

/// Runs `work` as if the thread were `levels` C calls shallower. Other threads are not affected,
/// as they would be by `sys.setrecursionlimit`.
pub fn with_headroom<T>(py: Python<'_>, levels: usize, work: impl FnOnce() -> T) -> T {
    // From 3.14 CPython measures the stack itself, and counts no levels.
    if cfg!(Py_3_14) {
        return work();
    }
    for _ in 0..levels {
        // SAFETY: the thread is attached, and the call only steps its counter.
        unsafe { ffi::Py_LeaveRecursiveCall() };
    }
    let result = work();
    for _ in 0..levels {
        // SAFETY: as above. It steps the counter back to where it was, within the limit.
        if unsafe { ffi::Py_EnterRecursiveCall(c"".as_ptr()) } != 0 {
            pyo3::PyErr::take(py);
        }
    }
    result
}
