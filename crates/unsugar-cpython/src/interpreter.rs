//! What statements read from the interpreter: the calling frame, exceptions, code and async slots.

use std::ffi::{CStr, c_int, c_void};
use std::ptr;
use std::sync::OnceLock;

use pyo3::ffi;

use crate::collection::{answer, done};
use crate::{Class, Flag, Name, Object, Owned, Raised, Result, Type, layout, name, none, raise};

/// The frame of the Python code that called the runtime.
pub fn frame() -> Result<Owned> {
    unsafe { Owned::borrow(ffi::PyEval_GetFrame().cast()) }
        .map_or_else(|| raise!(PySystemError, "no Python code is running"), Ok)
}

/// Tells the calling Python frame apart from the others that are running.
pub fn frame_address() -> usize {
    unsafe { ffi::PyEval_GetFrame() }.addr()
}

/// The same for the frame that many calls further out.
#[inline(always)]
pub fn frame_address_beneath(calls: u8) -> usize {
    let mut frame = unsafe { ffi::PyEval_GetFrame() };
    for _ in 0..calls {
        // A running frame lives on without this reference.
        let caller =
            (!frame.is_null()).then(|| unsafe { Owned::take(ffi::PyFrame_GetBack(frame).cast()) });
        frame = caller.and_then(Result::ok).map_or(frame, |caller| caller.as_ptr().cast());
    }
    frame.addr()
}

/// An attribute of `sys`, from the interpreter's own reference to its namespace.
pub fn system_attribute(name: &CStr) -> Option<Owned> {
    unsafe { Owned::borrow(ffi::PySys_GetObject(name.as_ptr())) }
}

/// Runs statements in a namespace of their own, as `exec` does, and drops what they raise.
pub fn run_text(source: &CStr) {
    let ran = crate::collection::dict().and_then(|it| unsafe {
        Owned::take(ffi::PyRun_StringFlags(
            source.as_ptr(),
            ffi::Py_file_input,
            it.as_ptr(),
            it.as_ptr(),
            ptr::null_mut(),
        ))
    });
    drop(ran.map_err(Raised::clear));
}

pub fn frame_globals() -> Owned {
    unsafe { Owned::borrow(ffi::PyEval_GetGlobals()) }.unwrap_or_else(|| none().to_owned())
}

pub fn frame_builtins() -> Owned {
    unsafe { Owned::borrow(ffi::PyEval_GetBuiltins()) }.unwrap_or_else(|| none().to_owned())
}

/// What `locals()` would give.
pub fn frame_locals() -> Result<Owned> {
    #[cfg(Py_3_13)]
    return unsafe { Owned::take(ffi::PyEval_GetFrameLocals()) };
    #[cfg(not(Py_3_13))]
    return unsafe { Owned::borrow(ffi::PyEval_GetLocals()) }.ok_or(Raised);
}

/// The dict that an earlier `locals()` left on the calling function's frame, before 3.13.
pub fn locals_snapshot() -> Result<Option<Owned>> {
    Ok(unsafe { layout::frame::locals(&*frame()?) })
}

/// The name of a function that the `builtins` module defines in C, however it is bound now.
pub fn builtin_name(function: &Object) -> Option<&CStr> {
    unsafe {
        let is_builtin = ffi::PyCFunction_CheckExact(function.as_ptr()) != 0;
        let function = is_builtin.then(|| &*function.as_ptr().cast::<ffi::PyCFunctionObject>())?;
        let module =
            Owned::borrow(function.m_self).filter(|owner| owner.class().is(Type::module()))?;
        let definition = ffi::PyModule_GetDef(module.as_ptr()).as_ref()?;
        (CStr::from_ptr(definition.m_name) == c"builtins")
            .then(|| CStr::from_ptr((*function.m_ml).ml_name))
    }
}

/// The entry of `sys.modules`, once any other thread has finished importing it.
pub fn loaded_module(name: &Object) -> Result<Option<Owned>> {
    match unsafe { Owned::take(ffi::PyImport_GetModule(name.as_ptr())) } {
        Ok(module) => Ok(Some(module)),
        Err(Raised) => crate::check_pending().map(|()| None),
    }
}

pub fn module_namespace(module: &Object) -> Result<Owned> {
    unsafe { Owned::borrow(ffi::PyModule_GetDict(module.as_ptr())) }.ok_or(Raised)
}

/// The code of an expression, or of a module.
pub fn compile(source: &CStr, is_expression: bool) -> Result<Owned> {
    let start = if is_expression { ffi::Py_eval_input } else { ffi::Py_file_input };
    unsafe { Owned::take(ffi::Py_CompileString(source.as_ptr(), c"<unsugar>".as_ptr(), start)) }
}

pub fn evaluate(code: &Object, globals: &Object) -> Result<Owned> {
    assert!(is_code(code) && globals.class().is(Type::dict()));
    unsafe { Owned::take(ffi::PyEval_EvalCode(code.as_ptr(), globals.as_ptr(), globals.as_ptr())) }
}

pub fn is_instance(object: &Object, class: &Object) -> Result<bool> {
    answer(unsafe { ffi::PyObject_IsInstance(object.as_ptr(), class.as_ptr()) })
}

pub fn is_subclass(class: &Object, base: &Object) -> Result<bool> {
    answer(unsafe { ffi::PyObject_IsSubclass(class.as_ptr(), base.as_ptr()) })
}

/// `sys.exc_info()`
pub fn handled_exception() -> [Owned; 3] {
    let mut parts = [ptr::null_mut(); 3];
    let [class, value, traceback] = &mut parts;
    unsafe { ffi::PyErr_GetExcInfo(class, value, traceback) };
    parts.map(|part| unsafe { Owned::take(part) }.unwrap_or_else(|_| none().to_owned()))
}

pub fn is_exception(object: &Object) -> bool {
    object.class().has_flag(Flag::EXCEPTION)
}

/// An exception's `args`, whatever properties its class has.
pub fn exception_arguments(exception: &Object) -> Option<Owned> {
    let fields = exception.as_ptr().cast::<ffi::PyBaseExceptionObject>();
    is_exception(exception).then(|| unsafe { Owned::borrow((*fields).args) })?
}

/// Makes `exception` the one that the innermost running `except` block is handling.
pub fn set_handled_exception(exception: &Object) {
    let parts = [Owned::from(exception.class().hold()), exception.to_owned()];
    let [traceback, ..] = history(exception);
    let [class, value] = parts.map(Owned::into_ptr);
    unsafe {
        ffi::PyErr_SetExcInfo(class, value, traceback.map_or(ptr::null_mut(), Owned::into_ptr))
    }
}

/// An exception's traceback, context and cause, whatever properties its class has.
pub type History = [Option<Owned>; 3];

pub fn history(exception: &Object) -> History {
    assert!(is_exception(exception));
    let exception = unsafe { &*exception.as_ptr().cast::<ffi::PyBaseExceptionObject>() };
    [exception.traceback, exception.context, exception.cause]
        .map(|part| unsafe { Owned::borrow(part) })
}

pub fn set_traceback(exception: &Object, traceback: Option<&Object>) -> Result<()> {
    assert!(is_exception(exception));
    let traceback = traceback.unwrap_or(none());
    let place =
        unsafe { &raw mut (*exception.as_ptr().cast::<ffi::PyBaseExceptionObject>()).traceback };
    done(unsafe { ffi::PyException_SetTraceback(exception.as_ptr(), traceback.as_ptr()) })?;
    // Some versions store None, which would not compare as the same as no traceback.
    if traceback.is_none() {
        drop(unsafe { Owned::take(place.replace(ptr::null_mut())) });
    }
    Ok(())
}

pub fn set_context(exception: &Object, context: Option<Owned>) {
    assert!(is_exception(exception));
    let context = context.map_or(ptr::null_mut(), Owned::into_ptr);
    unsafe { ffi::PyException_SetContext(exception.as_ptr(), context) }
}

pub fn set_cause(exception: &Object, cause: Option<Owned>) {
    assert!(is_exception(exception));
    let cause = cause.map_or(ptr::null_mut(), Owned::into_ptr);
    unsafe { ffi::PyException_SetCause(exception.as_ptr(), cause) }
}

/// Takes the pending exception off the thread, with its traceback on it.
pub fn catch(error: Raised) -> Owned {
    crate::attach(|py| error.fetch().into_value(py).into_bound(py).into())
}

/// Raises `exception` as it is, with no new context.
pub fn reraise(exception: Owned) -> Raised {
    let [traceback, ..] = history(&exception);
    let traceback = traceback.map_or(ptr::null_mut(), Owned::into_ptr);
    let class = Owned::from(exception.class().hold()).into_ptr();
    #[allow(deprecated)]
    unsafe {
        ffi::PyErr_Restore(class, exception.into_ptr(), traceback)
    };
    Raised
}

/// Raises `class(message)`.
pub fn raise_with(class: &Object, message: &Object) -> Raised {
    unsafe { ffi::PyErr_SetObject(class.as_ptr(), message.as_ptr()) };
    Raised
}

/// `BaseExceptionGroup`, which 3.10 lacks.
pub fn exception_group() -> Option<&'static Type> {
    #[cfg(Py_3_11)]
    return Some(unsafe { Type::from_ptr(ffi::PyExc_BaseExceptionGroup.cast()) });
    #[cfg(not(Py_3_11))]
    None
}

pub fn is_code(object: &Object) -> bool {
    unsafe { ffi::PyCode_Check(object.as_ptr()) != 0 }
}

pub fn is_cell(object: &Object) -> bool {
    unsafe { ffi::PyCell_Check(object.as_ptr()) != 0 }
}

pub fn cell_value(cell: &Object) -> Option<Owned> {
    is_cell(cell).then(|| unsafe { Owned::take(ffi::PyCell_Get(cell.as_ptr())) }.ok())?
}

pub fn set_cell(cell: &Object, value: &Object) -> Result<()> {
    done(unsafe { ffi::PyCell_Set(cell.as_ptr(), value.as_ptr()) })
}

/// The code and the qualified name of a Python function.
#[inline(always)]
pub fn function_parts(function: &Object) -> Option<(Owned, Owned)> {
    let is_function = function.class().is(Type::function());
    unsafe {
        let function = is_function.then(|| &*function.as_ptr().cast::<ffi::PyFunctionObject>())?;
        Owned::borrow(function.func_code).zip(Owned::borrow(function.func_qualname))
    }
}

/// Our place in every code object, unless other tools have taken them all.
#[inline(always)]
fn attachment_index() -> Option<isize> {
    unsafe extern "C" fn release(attachment: *mut c_void) {
        unsafe { ffi::Py_XDECREF(attachment.cast()) }
    }
    static INDEX: OnceLock<isize> = OnceLock::new();
    let index =
        *INDEX.get_or_init(|| unsafe { ffi::PyUnstable_Eval_RequestCodeExtraIndex(release) });
    (index >= 0).then_some(index)
}

/// What [`attach_to_code`] left on `code`.
#[inline(always)]
pub fn code_attachment(code: &Object) -> Result<Option<Owned>> {
    let mut attachment = ptr::null_mut();
    if let Some(index) = attachment_index() {
        done(unsafe { ffi::PyUnstable_Code_GetExtra(code.as_ptr(), index, &raw mut attachment) })?;
    }
    Ok(unsafe { Owned::borrow(attachment.cast()) })
}

/// Keeps `attachment` for as long as `code` lives. The collector does not see this reference.
pub fn attach_to_code(code: &Object, attachment: Owned) -> Result<()> {
    attachment_index().map_or(Ok(()), |index| {
        done(unsafe {
            ffi::PyUnstable_Code_SetExtra(code.as_ptr(), index, attachment.into_ptr().cast())
        })
    })
}

#[derive(Clone, Copy)]
pub enum AsyncSlot {
    Await,
    Aiter,
    Anext,
}

impl AsyncSlot {
    #[inline(always)]
    fn function(self, object: &Object) -> Option<ffi::unaryfunc> {
        let slots = unsafe { (*object.class().as_type_ptr()).tp_as_async.as_ref() }?;
        match self {
            Self::Await => slots.am_await,
            Self::Aiter => slots.am_aiter,
            Self::Anext => slots.am_anext,
        }
    }

    #[inline(always)]
    pub fn is_on(self, object: &Object) -> bool {
        self.function(object).is_some()
    }

    /// The slot's result, or `None` if the type of `object` lacks it.
    #[inline(always)]
    pub fn call(self, object: &Object) -> Result<Option<Owned>> {
        let call = |slot: ffi::unaryfunc| unsafe { Owned::take(slot(object.as_ptr())) };
        self.function(object).map(call).transpose()
    }
}

#[inline(always)]
pub fn is_native_coroutine(object: &Object) -> bool {
    unsafe { ffi::PyCoro_CheckExact(object.as_ptr()) != 0 }
}

#[inline(always)]
pub fn is_generator(object: &Object) -> bool {
    unsafe { ffi::PyGen_CheckExact(object.as_ptr()) != 0 }
}

#[inline(always)]
pub fn is_async_generator(object: &Object) -> bool {
    unsafe { ffi::PyAsyncGen_CheckExact(object.as_ptr()) != 0 }
}

/// Whether it is the code of a function, and not of a module or a class.
pub fn is_function_code(code: &Object) -> Result<bool> {
    Ok(code_number(code, name!("co_flags"))? & ffi::CO_OPTIMIZED != 0)
}

/// Whether it is the code of a generator that `types.coroutine` has made awaitable.
pub fn is_awaitable_generator_code(code: &Object) -> Result<bool> {
    Ok(code_number(code, name!("co_flags"))? & ffi::CO_ITERABLE_COROUTINE != 0)
}

pub(crate) fn code_number(code: &Object, name: &Name) -> Result<c_int> {
    let number = unsafe { Owned::take(ffi::PyObject_GetAttr(code.as_ptr(), name.as_ptr())) }?;
    Ok(crate::collection::index(&number)? as c_int)
}
