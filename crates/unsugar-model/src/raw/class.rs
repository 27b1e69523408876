//! Types: their names, their MRO, and what is found along it.

use std::borrow::Cow;
use std::cell::UnsafeCell;
use std::ffi::{CStr, c_ulong};
use std::ops::Deref;
use std::ptr;

use pyo3::ffi;
use pyo3::types::{PyType, PyTypeMethods};

use super::{Object, Owned, Result};

#[repr(transparent)]
pub struct Type(UnsafeCell<ffi::PyTypeObject>);

macro_rules! builtin_types {
    ($($name:ident: $symbol:ident,)*) => {$(
        #[inline(always)]
        pub fn $name() -> &'static Type {
            unsafe { Type::from_ptr(&raw mut ffi::$symbol) }
        }
    )*};
}

impl Type {
    builtin_types! {
        bool: PyBool_Type,
        bytes: PyBytes_Type,
        dict: PyDict_Type,
        function: PyFunction_Type,
        float: PyFloat_Type,
        int: PyLong_Type,
        list: PyList_Type,
        module: PyModule_Type,
        object: PyBaseObject_Type,
        slot_wrapper: PyWrapperDescr_Type,
        str: PyUnicode_Type,
        super_: PySuper_Type,
        tuple: PyTuple_Type,
        metatype: PyType_Type,
    }

    /// # Safety
    /// `pointer` is a type that lives for `'a`.
    #[inline(always)]
    pub(super) unsafe fn from_ptr<'a>(pointer: *mut ffi::PyTypeObject) -> &'a Type {
        unsafe { &*pointer.cast() }
    }

    #[inline(always)]
    pub fn as_type_ptr(&self) -> *mut ffi::PyTypeObject {
        self.0.get()
    }

    #[inline(always)]
    pub fn has_flag(&self, flag: c_ulong) -> bool {
        unsafe { ffi::PyType_HasFeature(self.as_type_ptr(), flag) != 0 }
    }

    /// The name that CPython's messages use, cut as their `%.200s` cuts it for a `limit` of 200.
    pub fn name(&self, limit: usize) -> Cow<'static, str> {
        let name = unsafe { CStr::from_ptr((*self.as_type_ptr()).tp_name) }.to_bytes();
        String::from_utf8_lossy(&name[..name.len().min(limit)]).into_owned().into()
    }

    /// The name with its module, as `%T` gives it in CPython's newer messages.
    pub fn qualified_name(&self) -> Result<String> {
        super::attached(|_| {
            let name = self.bound().cast::<PyType>()?.fully_qualified_name()?;
            Ok(Object::of(&name).text())
        })
    }

    #[inline(always)]
    pub fn is_ready(&self) -> bool {
        self.has_flag(ffi::Py_TPFLAGS_READY)
    }

    #[inline(always)]
    pub fn has_instance_dict(&self) -> bool {
        unsafe { (*self.as_type_ptr()).tp_dictoffset != 0 }
    }

    /// The built-in type called `name` whose layout this one has or extends.
    pub fn builtin_base(&self, name: &CStr) -> Option<&Type> {
        let bases = std::iter::successors(Some(self), |class| unsafe {
            let base = (*class.as_type_ptr()).tp_base;
            (!base.is_null()).then(|| Type::from_ptr(base))
        });
        let mut builtin = bases.filter(|base| base.has_flag(ffi::Py_TPFLAGS_IMMUTABLETYPE));
        builtin.find(|base| unsafe { CStr::from_ptr((*base.as_type_ptr()).tp_name) } == name)
    }

    #[inline(always)]
    pub fn is_subtype(&self, base: &Type) -> bool {
        unsafe { ffi::PyType_IsSubtype(self.as_type_ptr(), base.as_type_ptr()) != 0 }
    }

    /// The tuple `__mro__`, which a class lacks while its metaclass is computing it.
    pub fn mro(&self) -> Option<Owned> {
        let mro = unsafe { (*self.as_type_ptr()).tp_mro };
        (!mro.is_null()).then(|| unsafe { Object::from_ptr(mro) }.to_owned())
    }

    /// The value for `name` in this class's own namespace.
    pub fn own(&self, name: &Object) -> Result<Option<Owned>> {
        #[cfg(Py_3_12)]
        let namespace = unsafe { Owned::take(ffi::PyType_GetDict(self.as_type_ptr())) }?;
        #[cfg(not(Py_3_12))]
        let namespace = unsafe { Object::from_ptr((*self.as_type_ptr()).tp_dict) }.to_owned();
        namespace.dict_item(name)
    }
}

impl Deref for Type {
    type Target = Object;

    #[inline(always)]
    fn deref(&self) -> &Object {
        unsafe { Object::from_ptr(self.as_type_ptr().cast()) }
    }
}

impl Object {
    /// The value that a `dict` holds for `key`, with no regard to a subclass's methods.
    #[inline(always)]
    pub fn dict_item(&self, key: &Object) -> Result<Option<Owned>> {
        // It raises SystemError for what is not a dict.
        let found = unsafe { ffi::PyDict_GetItemWithError(self.as_ptr(), key.as_ptr()) };
        if found.is_null() {
            return super::check_pending().map(|()| None);
        }
        Ok(Some(unsafe { Object::from_ptr(found) }.to_owned()))
    }

    /// Whether binding this and calling the result is the same as passing the instance first.
    #[inline(always)]
    pub fn is_plain_method(&self) -> bool {
        self.class().has_flag(ffi::Py_TPFLAGS_METHOD_DESCRIPTOR)
    }

    /// Whether its type has `__get__`.
    #[inline(always)]
    pub fn is_descriptor(&self) -> bool {
        unsafe { (*self.class().as_type_ptr()).tp_descr_get.is_some() }
    }

    /// What its type's `__get__` slot gives, or itself where there is none.
    #[inline(always)]
    pub fn bind(&self, instance: Option<&Object>, owner: &Type) -> Result<Owned> {
        let instance = instance.map_or(ptr::null_mut(), Object::as_ptr);
        match unsafe { (*self.class().as_type_ptr()).tp_descr_get } {
            Some(get) => unsafe { Owned::take(get(self.as_ptr(), instance, owner.as_ptr())) },
            None => Ok(self.to_owned()),
        }
    }
}
