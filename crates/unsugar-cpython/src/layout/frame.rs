//! The fields of a frame that the C API does not give without changing the frame.
//!
//! Where a frame keeps its code and its variables depends on the version, the size of a pointer
//! and the build. So those places are found, by looking for known objects in a probe's frame.

use std::cell::Cell;
use std::ffi::{CString, c_int};

use pyo3::ffi;

use crate::collection::{borrowed, dict};
use crate::interpreter::{compile, evaluate, function_parts};
use crate::observe::{Evaluate, Frame, replace_evaluator};
use crate::process::Guarded;
use crate::{Object, Owned, Result};

/// More words than any version puts before the variables. The probe has as many variables, so
/// that these words all lie within its frame.
const SEARCHED: usize = 96;

/// The words at which a frame has its code and its first variable.
static PLACES: Guarded<Cell<Option<(usize, usize)>>> = Guarded::cell(None);

/// Whether [`read_locals`] has passed its check.
static KNOWS_LOCALS: Guarded<Cell<bool>> = Guarded::cell(false);

/// # Safety
/// `frame` has that word.
unsafe fn word(frame: Frame, index: usize) -> *mut ffi::PyObject {
    // From 3.14, the low bits say how the reference is counted.
    unsafe { *frame.cast::<*mut ffi::PyObject>().add(index) }.map_addr(|address| address & !3)
}

/// # Safety
/// `frame` is about to be evaluated.
pub unsafe fn code(frame: Frame) -> Option<Owned> {
    unsafe { Owned::borrow(word(frame, PLACES.get()?.0)) }
}

/// # Safety
/// The same, and its code has that many variables.
pub unsafe fn variable(frame: Frame, index: usize) -> Option<Owned> {
    unsafe { Owned::borrow(word(frame, PLACES.get()?.1 + index)) }
}

/// The `f_locals` of a frame object before 3.13, which every public way to read would create.
///
/// # Safety
/// `frame` is a frame object.
pub unsafe fn locals(frame: &Object) -> Option<Owned> {
    KNOWS_LOCALS.get().then(|| unsafe { Owned::borrow(read_locals(frame)) })?
}

unsafe fn read_locals(frame: &Object) -> *mut ffi::PyObject {
    unsafe {
        if cfg!(Py_3_11) {
            // After the header come `f_back`, and `f_frame`, which starts with pointers.
            let data = *frame.as_ptr().add(1).cast::<Frame>().add(1);
            word(data, if cfg!(Py_3_12) { 5 } else { 3 })
        } else {
            // After the header come `f_back`, `f_code`, `f_builtins` and `f_globals`.
            word(frame.as_ptr().cast::<ffi::PyVarObject>().add(1).cast(), 4)
        }
    }
}

pub fn check() -> Result<()> {
    let parameters: String = (0..SEARCHED).map(|index| format!("a{index},")).collect();
    let source = CString::new(format!("lambda {parameters}: 0")).expect("it has no NUL");
    let globals = dict()?;
    let probe = evaluate(&*compile(&source, true)?, &globals)?;
    let (code, _) = function_parts(&probe).expect("a lambda is a function");
    let arguments = (0..SEARCHED).map(|_| crate::float(0.0)).collect::<Result<Vec<_>>>()?;
    let words = words_of_call(&probe, borrowed(&arguments))?;
    let first: Vec<_> = arguments.iter().take(4).map(|argument| argument.as_ptr()).collect();
    let code_place = words.iter().position(|&word| word == code.as_ptr());
    PLACES.set(code_place.zip(words.windows(first.len()).position(|run| run == first)));

    if !cfg!(Py_3_13) {
        let locals = dict()?;
        KNOWS_LOCALS.set(unsafe {
            let (thread, code) = (ffi::PyThreadState_Get(), code.as_ptr().cast());
            let frame = ffi::PyFrame_New(thread, code, globals.as_ptr(), locals.as_ptr());
            read_locals(&*Owned::take(frame.cast())?) == locals.as_ptr()
        });
    }
    Ok(())
}

/// The first words of the frame in which `probe` is called.
fn words_of_call(probe: &Object, arguments: &[&Object]) -> Result<Vec<*mut ffi::PyObject>> {
    static WORDS: Guarded<Cell<Vec<*mut ffi::PyObject>>> = Guarded::cell(Vec::new());
    static DISPLACED: Guarded<Cell<Option<Evaluate>>> = Guarded::cell(None);

    unsafe extern "C" fn copy(
        thread: *mut ffi::PyThreadState,
        frame: Frame,
        throwing: c_int,
    ) -> *mut ffi::PyObject {
        let evaluate = DISPLACED.take().expect("this displaced it");
        replace_evaluator(evaluate);
        WORDS.set((0..SEARCHED).map(|index| unsafe { word(frame, index) }).collect());
        unsafe { evaluate(thread, frame, throwing) }
    }

    // No finalizer's frame may come before the probe's.
    let collects = unsafe { ffi::PyGC_Disable() } != 0;
    DISPLACED.set(Some(replace_evaluator(copy)));
    let result = probe.call(arguments);
    // It is still in place if the call failed before it had a frame.
    DISPLACED.take().map(replace_evaluator);
    if collects {
        unsafe { ffi::PyGC_Enable() };
    }
    result.map(|_| WORDS.take())
}
