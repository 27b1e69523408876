//! What the protocols need of particular built-in types.

use std::ffi::CStr;
use std::ptr;

use pyo3::exceptions::PyAttributeError;
use pyo3::ffi;

use crate::{Class, Name, Object, Owned, Raised, Result, Type, name};

/// An `int` as an index or a length.
pub enum Size {
    Fits(isize),
    TooSmall,
    TooLarge,
}

impl Object {
    #[inline]
    pub fn as_size(&self) -> Option<Size> {
        let mut overflow = 0;
        // For an `int` this neither fails nor runs any code.
        let value = self
            .is_int()
            .then(|| unsafe { ffi::PyLong_AsLongLongAndOverflow(self.as_ptr(), &mut overflow) })?;
        Some(match isize::try_from(value) {
            Ok(size) if overflow == 0 => Size::Fits(size),
            _ if overflow < 0 || (overflow == 0 && value < 0) => Size::TooSmall,
            _ => Size::TooLarge,
        })
    }

    #[inline]
    pub fn is_iterator(&self) -> bool {
        unsafe { ffi::PyIter_Check(self.as_ptr()) != 0 }
    }

    /// Whether it stands in a module for a `lazy import` that has not happened yet.
    #[inline(always)]
    pub fn is_lazy_import(&self) -> bool {
        #[cfg(Py_3_15)]
        return self.class().as_type_ptr() == &raw mut crate::symbols::PyLazyImport_Type;
        #[cfg(not(Py_3_15))]
        false
    }

    pub fn builtin_function_name(&self) -> Option<&CStr> {
        let function = self.as_ptr().cast::<ffi::PyCFunctionObject>();
        unsafe {
            (ffi::PyCFunction_CheckExact(self.as_ptr()) != 0)
                .then(|| CStr::from_ptr((*(*function).m_ml).ml_name))
        }
    }

    /// Whether this is a string with that text.
    pub fn has_text(&self, text: &Name) -> bool {
        self.is_str() && unsafe { ffi::PyUnicode_Compare(self.as_ptr(), text.as_ptr()) } == 0
    }

    /// Calls the `tp_getattr` of a type that has no `tp_getattro`.
    pub fn ancient_getattr(&self, name: &Object) -> Result<Owned> {
        unsafe { Owned::take(ffi::PyObject_GetAttr(self.as_ptr(), name.as_ptr())) }
    }

    /// Calls the `tp_setattr` of a type that has no `tp_setattro`.
    pub fn ancient_setattr(&self, name: &Object, value: Option<&Object>) -> Result<()> {
        let value = value.map_or(ptr::null_mut(), Object::as_ptr);
        if unsafe { ffi::PyObject_SetAttr(self.as_ptr(), name.as_ptr(), value) } < 0 {
            Err(Raised)
        } else {
            Ok(())
        }
    }

    /// The interned string that is equal to this one. Any other object is given back.
    #[inline]
    pub fn interned(&self) -> Result<Owned> {
        let mut text = self.to_owned().into_ptr();
        unsafe {
            #[cfg(not(Py_3_14))]
            if self.is_str() && (*text.cast::<ffi::PyASCIIObject>()).interned() != 0 {
                return Owned::take(text);
            }
            if self.is_str() {
                ffi::PyUnicode_InternInPlace(&mut text);
            }
            Owned::take(text)
        }
    }
}

/// The iterator that calls `__getitem__` with 0, 1, 2 and so on.
pub fn index_iterator(sequence: &Object) -> Result<Owned> {
    unsafe { Owned::take(ffi::PySeqIter_New(sequence.as_ptr())) }
}

/// The iterator that calls `callable` until it gives `sentinel`.
pub fn sentinel_iterator(callable: &Object, sentinel: &Object) -> Result<Owned> {
    unsafe { Owned::take(ffi::PyCallIter_New(callable.as_ptr(), sentinel.as_ptr())) }
}

pub fn generic_alias(origin: &Object, arguments: &Object) -> Result<Owned> {
    unsafe { Owned::take(ffi::Py_GenericAlias(origin.as_ptr(), arguments.as_ptr())) }
}

/// Raises `E` with no arguments.
#[inline]
pub fn raise_bare<E: pyo3::PyTypeInfo>() -> Raised {
    unsafe { ffi::PyErr_SetNone(E::type_object_raw(crate::python()).cast()) };
    Raised
}

impl Raised {
    /// Gives an AttributeError its `name` and `obj`, unless it has either already.
    #[cold]
    #[allow(deprecated, reason = "3.10 and 3.11 have no other way to fetch an exception")]
    pub fn about_attribute(self, object: &Object, name: &Object) -> Raised {
        if !self.is::<PyAttributeError>() {
            return self;
        }
        let [mut class, mut error, mut traceback] = [ptr::null_mut(); 3];
        unsafe {
            ffi::PyErr_Fetch(&mut class, &mut error, &mut traceback);
            ffi::PyErr_NormalizeException(&mut class, &mut error, &mut traceback);
            let attribute_error = Type::from_ptr(ffi::PyExc_AttributeError.cast());
            let raised = Object::from_ptr(error);
            let lacks = |field| raised.member(attribute_error, field).is_none();
            let is_blank = raised.class().is_subtype(attribute_error)
                && lacks(name!("name"))
                && lacks(name!("obj"));
            let set = |field: &Object, value: &Object| {
                ffi::PyObject_SetAttr(error, field.as_ptr(), value.as_ptr()) == 0
            };
            if !is_blank || (set(name!("name"), name) && set(name!("obj"), object)) {
                ffi::PyErr_Restore(class, error, traceback);
            } else {
                [class, error, traceback].into_iter().for_each(|part| ffi::Py_XDECREF(part));
            }
        }
        self
    }
}
