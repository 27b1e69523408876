//! References to objects, and the few things that the model does to any object.

use std::cell::UnsafeCell;
use std::mem::ManuallyDrop;
use std::ops::Deref;
use std::ptr::{self, NonNull};
use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};

use pyo3::types::{PyString, PyStringMethods};
use pyo3::{Borrowed, Bound, PyAny, Python, ffi};

use crate::{Class, ClassOf, Flag, Raised, Result, Type};

/// Any Python object. It is only ever seen behind `&` or [`Owned`].
#[repr(transparent)]
pub struct Object(UnsafeCell<ffi::PyObject>);

/// A strong reference.
#[repr(transparent)]
pub struct Owned(NonNull<Object>);

impl Object {
    /// # Safety
    /// `pointer` is an object that lives for `'a`.
    #[inline(always)]
    pub(crate) unsafe fn from_ptr<'a>(pointer: *mut ffi::PyObject) -> &'a Object {
        unsafe { &*pointer.cast() }
    }

    #[inline(always)]
    pub(crate) fn as_ptr(&self) -> *mut ffi::PyObject {
        self.0.get()
    }

    /// Its `id`.
    #[inline(always)]
    pub fn address(&self) -> usize {
        self.as_ptr().addr()
    }

    #[inline(always)]
    pub fn to_owned(&self) -> Owned {
        unsafe { ffi::Py_INCREF(self.as_ptr()) };
        Owned(NonNull::from(self))
    }

    /// PyO3's view of this object.
    #[inline(always)]
    pub fn bound(&self) -> Borrowed<'_, 'static, PyAny> {
        unsafe { Borrowed::from_ptr(Python::assume_attached(), self.as_ptr()) }
    }

    #[inline(always)]
    pub fn of<'a, T>(bound: &'a Bound<'_, T>) -> &'a Object {
        unsafe { Object::from_ptr(bound.as_ptr()) }
    }

    #[inline(always)]
    pub fn class(&self) -> ClassOf<'_> {
        ClassOf(self)
    }

    #[inline(always)]
    pub fn is(&self, other: &Object) -> bool {
        ptr::eq(self, other)
    }

    #[inline(always)]
    pub fn is_none(&self) -> bool {
        self.is(none())
    }

    #[inline(always)]
    pub fn is_not_implemented(&self) -> bool {
        self.is(not_implemented())
    }

    #[inline(always)]
    pub fn is_str(&self) -> bool {
        self.class().has_flag(Flag::STR)
    }

    #[inline(always)]
    pub fn is_int(&self) -> bool {
        self.class().has_flag(Flag::INT)
    }

    #[inline(always)]
    pub fn as_bool(&self) -> Option<bool> {
        self.class().is(Type::bool()).then(|| self.is(boolean(true)))
    }

    #[inline(always)]
    pub fn as_type(&self) -> Option<&Type> {
        let is_type = self.class().has_flag(Flag::TYPE);
        is_type.then(|| unsafe { Type::from_ptr(self.as_ptr().cast()) })
    }

    /// The items of a tuple, or of an instance of a subclass.
    #[inline(always)]
    pub fn as_tuple(&self) -> Option<&[&Object]> {
        let is_tuple = self.class().has_flag(Flag::TUPLE);
        // A tuple's items never change while it lives.
        is_tuple.then(|| unsafe {
            let items = &raw const (*self.as_ptr().cast::<ffi::PyTupleObject>()).ob_item;
            std::slice::from_raw_parts(items.cast(), ffi::Py_SIZE(self.as_ptr()) as usize)
        })
    }

    /// The item that a list holds at `index` just now.
    #[inline(always)]
    pub fn list_item(&self, index: usize) -> Option<Owned> {
        let (list, index) = (self.as_ptr(), index as isize);
        let is_list = self.class().has_flag(Flag::LIST);
        unsafe {
            (is_list && (0..ffi::Py_SIZE(list)).contains(&index))
                .then(|| Object::from_ptr(ffi::PyList_GET_ITEM(list, index)).to_owned())
        }
    }

    /// The text of a `str`, for a message.
    pub fn text(&self) -> String {
        let text = self.bound().cast::<PyString>();
        text.map(|text| text.to_string_lossy().into_owned()).unwrap_or_default()
    }

    #[inline(always)]
    pub fn call(&self, arguments: &[&Object]) -> Result<Owned> {
        let (callable, count) = (self.as_ptr(), arguments.len());
        let arguments = arguments.as_ptr().cast();
        unsafe {
            // A Python function's result needs none of `PyObject_Vectorcall`'s checks.
            let call = match self.class().is(Type::function()) {
                true => (*callable.cast::<ffi::PyFunctionObject>()).vectorcall,
                false => None,
            };
            Owned::take(match call {
                Some(call) => call(callable, arguments, count, ptr::null_mut()),
                None => ffi::PyObject_Vectorcall(callable, arguments, count, ptr::null_mut()),
            })
        }
    }
}

impl Owned {
    /// Takes the result of a C function that returns a new reference, or null on error.
    ///
    /// # Safety
    /// `pointer` is such a result.
    #[inline(always)]
    pub(crate) unsafe fn take(pointer: *mut ffi::PyObject) -> Result<Owned> {
        NonNull::new(pointer.cast()).map(Owned).ok_or(Raised)
    }

    /// # Safety
    /// `pointer` is null or a borrowed reference.
    #[inline(always)]
    pub(crate) unsafe fn borrow(pointer: *mut ffi::PyObject) -> Option<Owned> {
        (!pointer.is_null()).then(|| unsafe { Object::from_ptr(pointer) }.to_owned())
    }

    #[inline(always)]
    pub(crate) fn into_ptr(self) -> *mut ffi::PyObject {
        ManuallyDrop::new(self).as_ptr()
    }

    #[inline(always)]
    pub fn into_bound(self) -> Bound<'static, PyAny> {
        unsafe { Bound::from_owned_ptr(Python::assume_attached(), self.into_ptr()) }
    }
}

impl Deref for Owned {
    type Target = Object;

    #[inline(always)]
    fn deref(&self) -> &Object {
        unsafe { self.0.as_ref() }
    }
}

impl Clone for Owned {
    #[inline(always)]
    fn clone(&self) -> Owned {
        Object::to_owned(self)
    }
}

impl Drop for Owned {
    #[inline(always)]
    fn drop(&mut self) {
        unsafe { ffi::Py_DECREF(self.as_ptr()) }
    }
}

impl<T> From<Bound<'_, T>> for Owned {
    #[inline(always)]
    fn from(bound: Bound<'_, T>) -> Owned {
        Owned(unsafe { NonNull::new_unchecked(bound.into_ptr().cast()) })
    }
}

#[inline(always)]
pub fn none() -> &'static Object {
    unsafe { Object::from_ptr(ffi::Py_None()) }
}

#[inline(always)]
pub fn not_implemented() -> &'static Object {
    unsafe { Object::from_ptr(ffi::Py_NotImplemented()) }
}

#[inline(always)]
pub fn boolean(value: bool) -> &'static Object {
    unsafe { Object::from_ptr(if value { ffi::Py_True() } else { ffi::Py_False() }) }
}

#[inline(always)]
pub fn int(value: isize) -> Result<Owned> {
    unsafe { Owned::take(ffi::PyLong_FromSsize_t(value)) }
}

#[inline]
pub fn tuple(items: &[&Object]) -> Result<Owned> {
    let tuple = unsafe { Owned::take(ffi::PyTuple_New(items.len() as isize)) }?;
    for (index, item) in (0..).zip(items) {
        // The tuple is new, and no code runs before it is full.
        unsafe { ffi::PyTuple_SET_ITEM(tuple.as_ptr(), index, Object::to_owned(item).into_ptr()) };
    }
    Ok(tuple)
}

/// What a runtime function may return.
pub trait IntoObject {
    fn into_object(self) -> Result<Owned>;
}

macro_rules! into_object {
    ($($source:ty: |$value:pat_param| $convert:expr;)*) => {$(
        impl IntoObject for $source {
            #[inline(always)]
            fn into_object(self) -> Result<Owned> {
                let $value = self;
                $convert
            }
        }
    )*};
}

into_object! {
    Owned: |object| Ok(object);
    &Object: |object| Ok(object.to_owned());
    Option<Owned>: |object| Ok(object.unwrap_or_else(|| none().to_owned()));
    bool: |value| Ok(boolean(value).to_owned());
    isize: |value| int(value);
    (): |()| Ok(none().to_owned());
}

impl<T> IntoObject for Bound<'_, T> {
    #[inline(always)]
    fn into_object(self) -> Result<Owned> {
        Ok(self.into())
    }
}

impl<T: IntoObject> IntoObject for Result<T> {
    #[inline(always)]
    fn into_object(self) -> Result<Owned> {
        self?.into_object()
    }
}

/// A constant string that is interned on first use. [`name!`] makes one.
pub struct Name {
    text: &'static str,
    interned: AtomicPtr<ffi::PyObject>,
}

impl Name {
    pub const fn new(text: &'static str) -> Name {
        Name { text, interned: AtomicPtr::new(ptr::null_mut()) }
    }

    #[inline(always)]
    pub fn as_str(&self) -> &'static str {
        self.text
    }

    #[cold]
    fn intern(&self) -> *mut ffi::PyObject {
        // The reference is never released.
        let interned = PyString::intern(crate::python(), self.text).into_ptr();
        self.interned.store(interned, Relaxed);
        interned
    }
}

impl Deref for Name {
    type Target = Object;

    #[inline(always)]
    fn deref(&self) -> &Object {
        let interned = self.interned.load(Relaxed);
        unsafe { Object::from_ptr(if interned.is_null() { self.intern() } else { interned }) }
    }
}

impl AsRef<Object> for Name {
    #[inline(always)]
    fn as_ref(&self) -> &Object {
        self
    }
}

impl AsRef<Object> for Object {
    #[inline(always)]
    fn as_ref(&self) -> &Object {
        self
    }
}

/// `name!("__len__")` is a `&'static Name`, which derefs to the interned string.
#[macro_export]
macro_rules! name {
    ($text:expr) => {{
        static NAME: $crate::Name = $crate::Name::new($text);
        &NAME
    }};
}
