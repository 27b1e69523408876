//! The objects in which a lowering keeps its state: a few references that the collector can see.

use std::cell::Cell;
use std::ffi::{CStr, c_int, c_ulong, c_void};
use std::ptr;
use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};

use pyo3::ffi;

use crate::{Builtin, Class, Object, Owned, Raised, Result, Type, raise};

/// A reference that may be absent. It is never borrowed, since any Python code may replace it.
#[repr(transparent)]
pub struct Field(Cell<Option<Owned>>);

impl Field {
    #[inline(always)]
    pub fn get(&self) -> Option<Owned> {
        // Cloning runs no Python code.
        unsafe { (*self.0.as_ptr()).clone() }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        unsafe { (*self.0.as_ptr()).is_none() }
    }

    #[inline(always)]
    pub fn take(&self) -> Option<Owned> {
        self.0.take()
    }

    #[inline(always)]
    pub fn set(&self, value: impl Into<Option<Owned>>) {
        self.0.set(value.into());
    }
}

#[repr(C)]
struct Layout<const N: usize> {
    header: ffi::PyObject,
    fields: [Field; N],
}

/// A Python type whose instances have `N` fields. Python code cannot make one.
pub struct Holder<const N: usize> {
    name: &'static CStr,
    methods: &'static [Builtin],
    iterates: bool,
    class: AtomicPtr<ffi::PyTypeObject>,
}

impl<const N: usize> Holder<N> {
    /// The `owner` in each of `methods` is the instance.
    pub const fn new(name: &'static CStr, methods: &'static [Builtin]) -> Self {
        Holder { name, methods, iterates: false, class: AtomicPtr::new(ptr::null_mut()) }
    }

    /// Makes the instances iterators, which pass `__next__` on to their first field.
    pub const fn iterating(mut self) -> Self {
        self.iterates = true;
        self
    }

    #[inline(always)]
    pub fn create(&self, fields: [Option<Owned>; N]) -> Result<Owned> {
        let mut class = self.class.load(Relaxed);
        if class.is_null() {
            class = self.create_class()?;
        }
        // The fields are written before the collector is told of the object.
        unsafe {
            let instance = Owned::take(ffi::PyObject_GC_New(class))?;
            let place = &raw mut (*instance.as_ptr().cast::<Layout<N>>()).fields;
            place.write(fields.map(|field| Field(Cell::new(field))));
            ffi::PyObject_GC_Track(instance.as_ptr().cast());
            Ok(instance)
        }
    }

    /// The fields of `instance`, or TypeError if it is of another type.
    #[inline(always)]
    pub fn fields<'a>(&self, instance: &'a Object) -> Result<&'a [Field; N]> {
        if instance.class().as_type_ptr() == self.class.load(Relaxed) {
            return Ok(unsafe { fields(instance.as_ptr()) });
        }
        let expected = self.name;
        raise!(
            PyTypeError,
            "expected {}, not {}",
            expected.to_string_lossy(),
            instance.class().name(200)
        )
    }

    #[cold]
    fn create_class(&self) -> Result<*mut ffi::PyTypeObject> {
        let slot = |slot, pfunc| ffi::PyType_Slot { slot, pfunc };
        let mut slots = vec![
            slot(ffi::Py_tp_dealloc, deallocate::<N> as *mut c_void),
            slot(ffi::Py_tp_traverse, traverse::<N> as *mut c_void),
            slot(ffi::Py_tp_clear, clear::<N> as *mut c_void),
        ];
        if self.iterates {
            slots.push(slot(ffi::Py_tp_iter, ffi::PyObject_SelfIter as *mut c_void));
            slots.push(slot(ffi::Py_tp_iternext, next::<N> as *mut c_void));
        }
        slots.push(slot(0, ptr::null_mut()));
        let mut spec = ffi::PyType_Spec {
            name: self.name.as_ptr(),
            basicsize: size_of::<Layout<N>>() as c_int,
            itemsize: 0,
            flags: (ffi::Py_TPFLAGS_HAVE_GC | ffi::Py_TPFLAGS_DISALLOW_INSTANTIATION) as _,
            slots: slots.as_mut_ptr(),
        };
        unsafe {
            let class = Owned::take(ffi::PyType_FromSpec(&raw mut spec))?;
            let class_pointer = class.as_ptr().cast::<ffi::PyTypeObject>();
            for method in self.methods {
                let definition = method.definition();
                let descriptor = Owned::take(ffi::PyDescr_NewMethod(class_pointer, definition))?;
                let name = (*definition).ml_name;
                if ffi::PyObject_SetAttrString(class.as_ptr(), name, descriptor.as_ptr()) < 0 {
                    return Err(Raised);
                }
            }
            // This also forbids `__class__` assignment, which could give a layout another meaning.
            *(&raw mut (*class_pointer).tp_flags).cast::<c_ulong>() |=
                ffi::Py_TPFLAGS_IMMUTABLETYPE;
            // A finalizer or another thread may have got here first. The type is never released.
            let null = ptr::null_mut();
            let first = (self.class).compare_exchange(null, class_pointer, Relaxed, Relaxed);
            Ok(first.err().unwrap_or_else(|| class.into_ptr().cast()))
        }
    }
}

/// # Safety
/// `instance` was made by a `Holder<N>`, and lives for `'a`.
#[inline(always)]
unsafe fn fields<'a, const N: usize>(instance: *mut ffi::PyObject) -> &'a [Field; N] {
    unsafe { &(*instance.cast::<Layout<N>>()).fields }
}

unsafe extern "C" fn traverse<const N: usize>(
    instance: *mut ffi::PyObject,
    visit: ffi::visitproc,
    argument: *mut c_void,
) -> c_int {
    unsafe {
        let held = fields::<N>(instance).iter();
        (held.filter_map(|field| (*field.0.as_ptr()).as_deref()))
            .map(|object| visit(object.as_ptr(), argument))
            .find(|&stop| stop != 0)
            .unwrap_or(0)
    }
}

unsafe extern "C" fn clear<const N: usize>(instance: *mut ffi::PyObject) -> c_int {
    for field in unsafe { fields::<N>(instance) } {
        field.set(None);
    }
    0
}

unsafe extern "C" fn deallocate<const N: usize>(instance: *mut ffi::PyObject) {
    unsafe {
        let class = Type::from_ptr(ffi::Py_TYPE(instance));
        ffi::PyObject_GC_UnTrack(instance.cast());
        clear::<N>(instance);
        ffi::PyObject_GC_Del(instance.cast());
        ffi::Py_DECREF(class.as_ptr());
    }
}

unsafe extern "C" fn next<const N: usize>(instance: *mut ffi::PyObject) -> *mut ffi::PyObject {
    if crate::check_stack().is_err() {
        return ptr::null_mut();
    }
    // Null with no exception set means the end.
    unsafe {
        let Some(iterator) = fields::<N>(instance)[0].get() else {
            return ptr::null_mut();
        };
        let next = (*iterator.class().as_type_ptr()).tp_iternext;
        next.map_or(ptr::null_mut(), |next| next(iterator.as_ptr()))
    }
}
