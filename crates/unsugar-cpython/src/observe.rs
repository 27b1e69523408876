//! Sees the Python functions that a built-in method calls back, through PEP 523's hook.
//!
//! The hook is in place only while the built-in code itself runs. A profile function would show
//! in `sys.getprofile`, and from 3.12 setting one re-instruments all running code.

use std::cell::Cell;
use std::ffi::c_int;
use std::rc::Rc;
use std::sync::atomic::{AtomicPtr, AtomicUsize, Ordering::Relaxed};

use pyo3::ffi;

use crate::{Object, Owned, Result};

/// A call of a Python function. Drop it before running the call, so that nothing lives longer.
pub struct Call {
    pub code: Owned,
    /// The values of its positional parameters.
    pub arguments: Vec<Owned>,
}

pub trait Observer {
    /// Built-in code is making `call`. This must use `run` once, and pass its result on.
    fn call(&self, call: Call, run: &mut dyn FnMut() -> Result<Owned>) -> Result<Owned>;
}

type Frame = *mut *mut ffi::PyObject;
type Evaluate = unsafe extern "C" fn(*mut ffi::PyThreadState, Frame, c_int) -> *mut ffi::PyObject;

unsafe extern "C" {
    fn _PyInterpreterState_GetEvalFrameFunc(interpreter: *mut ffi::PyInterpreterState) -> *mut ();
    fn _PyInterpreterState_SetEvalFrameFunc(
        interpreter: *mut ffi::PyInterpreterState,
        evaluate: *mut (),
    );
}

/// The words of a frame at which its code and its variables are.
const CODE_AND_VARIABLES: Option<(usize, usize)> = match () {
    () if cfg!(any(Py_3_16, Py_GIL_DISABLED, not(target_pointer_width = "64"))) => None,
    () if cfg!(Py_3_14) => Some((0, 10)),
    () if cfg!(Py_3_12) => Some((0, 9)),
    () if cfg!(Py_3_11) => Some((4, 9)),
    () => Some((4, 44)),
};

/// How many threads are observing, and the function that the hook displaced. The GIL guards them.
static OBSERVING: AtomicUsize = AtomicUsize::new(0);
static DISPLACED: AtomicPtr<()> = AtomicPtr::new(std::ptr::null_mut());

thread_local! {
    static OBSERVER: Cell<Option<Rc<dyn Observer>>> = const { Cell::new(None) };
}

/// Runs `run`, and tells `observer` of the functions that it calls directly.
pub fn observed<T>(observer: Rc<dyn Observer>, run: impl FnOnce() -> T) -> T {
    let outer = switch_to(Some(observer));
    let result = run();
    switch_to(outer);
    result
}

fn switch_to(observer: Option<Rc<dyn Observer>>) -> Option<Rc<dyn Observer>> {
    let starts = observer.is_some();
    // The thread's storage is gone if a `__del__` runs as the thread exits.
    let previous = OBSERVER.try_with(|current| current.replace(observer)).ok()?;
    unsafe {
        let interpreter = ffi::PyInterpreterState_Get();
        match (previous.is_some(), starts) {
            (false, true) if OBSERVING.fetch_add(1, Relaxed) == 0 => {
                DISPLACED.store(_PyInterpreterState_GetEvalFrameFunc(interpreter), Relaxed);
                _PyInterpreterState_SetEvalFrameFunc(interpreter, hook as Evaluate as *mut ());
            }
            (true, false) if OBSERVING.fetch_sub(1, Relaxed) == 1 => {
                _PyInterpreterState_SetEvalFrameFunc(interpreter, DISPLACED.load(Relaxed));
            }
            _ => {}
        }
    }
    previous
}

unsafe extern "C" fn hook(
    thread: *mut ffi::PyThreadState,
    frame: Frame,
    throwing: c_int,
) -> *mut ffi::PyObject {
    let evaluate = unsafe { std::mem::transmute::<*mut (), Evaluate>(DISPLACED.load(Relaxed)) };
    let mut waiting = Some(frame);
    let mut run = || {
        let frame = waiting.take().expect("a frame runs once");
        unsafe { Owned::take(evaluate(thread, frame, throwing)) }
    };
    let observer = switch_to(None);
    let result: Result<Owned> = match (&observer, unsafe { call_in(frame) }) {
        (Some(observer), Some(call)) => observer.call(call, &mut run),
        _ => run(),
    };
    switch_to(observer);
    result.map_or(std::ptr::null_mut(), Owned::into_ptr)
}

/// The code and the positional arguments of a frame, unless it may be a generator resuming.
///
/// # Safety
/// `frame` is about to be evaluated.
unsafe fn call_in(frame: Frame) -> Option<Call> {
    const RESUMABLE: c_int = ffi::CO_GENERATOR | ffi::CO_COROUTINE | ffi::CO_ASYNC_GENERATOR;
    use pyo3::types::PyAnyMethods;

    let (code, variables) = CODE_AND_VARIABLES?;
    let read = |word: usize| unsafe {
        // From 3.14, the low bits say how the reference is counted.
        let object = (*frame.add(word)).map_addr(|address| address & !3);
        (!object.is_null()).then(|| Object::from_ptr(object).to_owned())
    };
    let code = read(code).filter(|_| crate::check_pending().is_ok())?;
    let number = |name| {
        crate::attached(|_| code.bound().getattr(name)?.extract::<c_int>())
            .map_err(crate::Raised::clear)
            .ok()
    };
    if number("co_flags")? & RESUMABLE != 0 {
        return None;
    }
    let arguments = (variables..).take(number("co_argcount")? as usize).filter_map(read).collect();
    Some(Call { code, arguments })
}
