//! Callable objects that carry data of Rust's.
//!
//! Unlike a built-in function, one is no call to a profiler, and takes no level of recursion.

use std::cell::Cell;
use std::ffi::c_void;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;

use pyo3::ffi;

use crate::process::Guarded;
use crate::{Arguments, Body, Builtin, Class, Object, Owned, Raised, Result, raise, stack};

/// What a callable does. It must refer to no object that could lead back to it.
pub trait Invoke: 'static {
    fn invoke(&self, arguments: Arguments) -> Result<Owned>;

    /// The result of `__reduce__`.
    fn reduce(&self) -> Result<Owned> {
        raise!(PyTypeError, "cannot pickle this function of unsugar's")
    }
}

#[repr(C)]
struct Layout {
    header: ffi::PyObject,
    call: ffi::vectorcallfunc,
    body: Box<dyn Invoke>,
}

static CLASS: Guarded<Cell<*mut ffi::PyTypeObject>> = Guarded::cell(ptr::null_mut());

pub fn callable(body: impl Invoke) -> Result<Owned> {
    if CLASS.get().is_null() {
        CLASS.set(create_class()?);
    }
    unsafe {
        let instance = Owned::take(ffi::PyObject_New(CLASS.get()))?;
        let layout = instance.as_ptr().cast::<Layout>();
        (&raw mut (*layout).call).write(call);
        (&raw mut (*layout).body).write(Box::new(body));
        Ok(instance)
    }
}

#[cold]
fn create_class() -> Result<*mut ffi::PyTypeObject> {
    static REDUCE: Builtin = Builtin::new::<Reduce>("__reduce__\0", "\0");
    let slot = |slot, pfunc| ffi::PyType_Slot { slot, pfunc };
    let mut slots = [
        slot(ffi::Py_tp_dealloc, deallocate as *mut c_void),
        slot(ffi::Py_tp_call, ffi::PyVectorcall_Call as *mut c_void),
        slot(0, ptr::null_mut()),
    ];
    let mut spec = ffi::PyType_Spec {
        name: c"unsugar.probe".as_ptr(),
        basicsize: size_of::<Layout>() as _,
        itemsize: 0,
        flags: ffi::Py_TPFLAGS_DISALLOW_INSTANTIATION as _,
        slots: slots.as_mut_ptr(),
    };
    unsafe {
        let object = Owned::take(ffi::PyType_FromSpec(&raw mut spec))?;
        let class = object.as_ptr().cast::<ffi::PyTypeObject>();
        let reduce = Owned::take(ffi::PyDescr_NewMethod(class, REDUCE.definition()))?;
        if ffi::PyObject_SetAttrString(object.as_ptr(), c"__reduce__".as_ptr(), reduce.as_ptr()) < 0
        {
            return Err(Raised);
        }
        (*class).tp_vectorcall_offset = std::mem::offset_of!(Layout, call) as _;
        (*class).tp_flags |= ffi::Py_TPFLAGS_HAVE_VECTORCALL | ffi::Py_TPFLAGS_IMMUTABLETYPE;
        // The type is never released.
        Ok(object.into_ptr().cast())
    }
}

struct Reduce;

impl Body for Reduce {
    const TAKES_KEYWORDS: bool = false;

    fn run(instance: &Object, _: Arguments) -> Result<Owned> {
        // A method descriptor checks the type of its instance.
        unsafe { (*instance.as_ptr().cast::<Layout>()).body.reduce() }
    }
}

unsafe extern "C" fn call(
    instance: *mut ffi::PyObject,
    values: *const *mut ffi::PyObject,
    count: usize,
    names: *mut ffi::PyObject,
) -> *mut ffi::PyObject {
    // A panic that reached C would abort the user's process.
    catch_unwind(AssertUnwindSafe(|| unsafe {
        stack::check()?;
        let arguments = Arguments::from_raw(values, ffi::PyVectorcall_NARGS(count), names);
        (*instance.cast::<Layout>()).body.invoke(arguments)
    }))
    .unwrap_or_else(|_| raise!(PySystemError, "internal error in unsugar's recorder"))
    .map_or(ptr::null_mut(), Owned::into_ptr)
}

unsafe extern "C" fn deallocate(instance: *mut ffi::PyObject) {
    unsafe {
        let class = Object::from_ptr(instance).class().as_type_ptr();
        (&raw mut (*instance.cast::<Layout>()).body).drop_in_place();
        ffi::PyObject_Free(instance.cast());
        ffi::Py_DECREF(class.cast());
    }
}
