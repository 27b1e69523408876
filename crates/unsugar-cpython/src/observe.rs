//! Sees the Python functions that a built-in method calls back, through PEP 523's hook.
//!
//! The hook is in place only while the built-in code itself runs. A profile function would show
//! in `sys.getprofile`, and from 3.12 setting one re-instruments all running code.
//!
//! But the hook serves every thread, and each call that passes through it takes native stack. So
//! while one thread waits in built-in code, another that goes deep takes the hook away, and the
//! waiting one is told that it may have missed calls.

use std::cell::Cell;
use std::ffi::c_int;
use std::rc::Rc;

use pyo3::ffi;

use crate::interpreter::code_number;
use crate::layout::frame;
use crate::process::Guarded;
use crate::{Owned, Raised, Result, name};

/// A call of a Python function. Drop it before running the call, so that nothing lives longer.
pub struct Call {
    pub code: Owned,
    /// The values of its positional parameters.
    pub arguments: Vec<Owned>,
}

pub trait Observer {
    /// Built-in code is making `call`. This must use `run` once, and pass its result on.
    fn call(&self, call: Call, run: &mut dyn FnMut() -> Result<Owned>) -> Result<Owned>;

    /// The built-in code may have made a call that could not be seen. An exception may be pending.
    fn missed(&self);
}

#[cfg(Py_3_11)]
pub(crate) type Frame = *mut ffi::_PyInterpreterFrame;
#[cfg(not(Py_3_11))]
pub(crate) type Frame = *mut ffi::PyFrameObject;
pub(crate) type Evaluate = ffi::_PyFrameEvalFunction;

/// How many nested calls a thread passes through another's hook before it counts as deep.
const MOST_PASSED: usize = 32;

/// How many threads are observing, and how many are deep.
static OBSERVING: Guarded<Cell<usize>> = Guarded::cell(0);
static DEEP: Guarded<Cell<usize>> = Guarded::cell(0);
/// How often the hook has been taken away. That happens to no observer unless a thread is deep.
static REMOVALS: Guarded<Cell<u64>> = Guarded::cell(0);
static IS_IN_PLACE: Guarded<Cell<bool>> = Guarded::cell(false);
static DISPLACED: Guarded<Cell<Option<Evaluate>>> = Guarded::cell(None);

thread_local! {
    /// With `REMOVALS` as it was when the observer began.
    static OBSERVER: Cell<Option<(Rc<dyn Observer>, u64)>> = const { Cell::new(None) };
    static PASSED: Cell<usize> = const { Cell::new(0) };
}

/// Runs `run`, and tells `observer` of the functions that it calls directly.
pub fn observed<T>(observer: Rc<dyn Observer>, run: impl FnOnce() -> T) -> T {
    let outer = switch_to(Some(observer));
    let result = run();
    switch_to(outer);
    result
}

fn switch_to(observer: Option<Rc<dyn Observer>>) -> Option<Rc<dyn Observer>> {
    let (starts, removals) = (observer.is_some(), REMOVALS.get());
    // The thread's storage is gone if a `__del__` runs as the thread exits.
    let previous = OBSERVER.try_with(|current| current.replace(observer.map(|it| (it, removals))));
    let previous = previous.ok()?;
    OBSERVING.set(OBSERVING.get() + usize::from(starts) - usize::from(previous.is_some()));
    place_hook(starts);
    let (previous, removals_then) = previous?;
    if removals != removals_then {
        previous.missed();
    }
    Some(previous)
}

fn place_hook(for_this_thread: bool) {
    let is_wanted = for_this_thread || (OBSERVING.get() > 0 && DEEP.get() == 0);
    match (IS_IN_PLACE.replace(is_wanted), is_wanted) {
        (false, true) => DISPLACED.set(Some(replace_evaluator(hook))),
        (true, false) => {
            DISPLACED.get().map(replace_evaluator);
            REMOVALS.set(REMOVALS.get() + 1);
        }
        _ => {}
    }
}

/// Gives the function that evaluated frames until now.
pub(crate) fn replace_evaluator(evaluate: Evaluate) -> Evaluate {
    unsafe {
        let interpreter = ffi::PyInterpreterState_Get();
        // Only PyO3's declaration for 3.10 is optional.
        let previous: Option<Evaluate> =
            ffi::_PyInterpreterState_GetEvalFrameFunc(interpreter).into();
        ffi::_PyInterpreterState_SetEvalFrameFunc(interpreter, Some(evaluate));
        previous.expect("there is a default")
    }
}

unsafe extern "C" fn hook(
    thread: *mut ffi::PyThreadState,
    frame: Frame,
    throwing: c_int,
) -> *mut ffi::PyObject {
    let mut evaluate = DISPLACED.get();
    let mut run = || {
        let evaluate = evaluate.take().expect("a frame runs once");
        unsafe { Owned::take(evaluate(thread, frame, throwing)) }
    };
    let Some(observer) = switch_to(None) else {
        return pass(run).map_or(std::ptr::null_mut(), Owned::into_ptr);
    };
    let result = match unsafe { call_in(frame, &*observer) } {
        Some(call) => observer.call(call, &mut run),
        None => run(),
    };
    switch_to(Some(observer));
    result.map_or(std::ptr::null_mut(), Owned::into_ptr)
}

/// Runs a frame of a thread that is not observing.
fn pass(run: impl FnOnce() -> Result<Owned>) -> Result<Owned> {
    crate::wait_at_exit();
    let passed = PASSED.replace(PASSED.get() + 1);
    let deep = usize::from(passed >= MOST_PASSED);
    DEEP.set(DEEP.get() + deep);
    place_hook(false);
    let result = run();
    DEEP.set(DEEP.get() - deep);
    place_hook(false);
    PASSED.set(passed);
    result
}

/// The call that a frame is for, unless it may be a generator resuming.
///
/// # Safety
/// `frame` is about to be evaluated.
unsafe fn call_in(frame: Frame, observer: &dyn Observer) -> Option<Call> {
    const RESUMABLE: c_int = ffi::CO_GENERATOR | ffi::CO_COROUTINE | ffi::CO_ASYNC_GENERATOR;
    // An exception is pending only where it is thrown into a generator.
    crate::check_pending().ok()?;
    let Some(code) = (unsafe { frame::code(frame) }) else {
        observer.missed();
        return None;
    };
    let number = |name| code_number(&code, name).map_err(Raised::clear).ok();
    if number(name!("co_flags"))? & RESUMABLE != 0 {
        return None;
    }
    let parameters = 0..number(name!("co_argcount"))? as usize;
    let arguments =
        parameters.filter_map(|index| unsafe { frame::variable(frame, index) }).collect();
    Some(Call { code, arguments })
}
