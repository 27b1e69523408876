//! Types: their names, their MRO, and what is found along it.

use std::cell::UnsafeCell;
use std::ffi::{CStr, c_ulong};
use std::ops::Deref;
use std::ptr;

use pyo3::ffi;
use pyo3::types::{PyType, PyTypeMethods};

use crate::{Object, Owned, Result, cache};

/// An object that is known to be a type. Its methods are those of [`Class`].
#[repr(transparent)]
pub struct Type(UnsafeCell<ffi::PyTypeObject>);

/// A strong reference to a type.
#[derive(Clone)]
pub struct OwnedType(Owned);

/// Whichever type an object has at the moment of each use.
///
/// It cannot be lent as a `&Type`: any Python code may assign to `__class__`, and so free it.
#[derive(Clone, Copy)]
pub struct ClassOf<'a>(pub(crate) &'a Object);

/// A property of a type that CPython keeps in `tp_flags`.
#[derive(Clone, Copy)]
pub struct Flag(pub(crate) c_ulong);

impl Flag {
    pub const DICT: Flag = Flag(ffi::Py_TPFLAGS_DICT_SUBCLASS);
    pub const EXCEPTION: Flag = Flag(ffi::Py_TPFLAGS_BASE_EXC_SUBCLASS);
    /// No program can have made or changed the type.
    pub const IMMUTABLE: Flag = Flag(ffi::Py_TPFLAGS_IMMUTABLETYPE);
    pub const INT: Flag = Flag(ffi::Py_TPFLAGS_LONG_SUBCLASS);
    pub const LIST: Flag = Flag(ffi::Py_TPFLAGS_LIST_SUBCLASS);
    /// Mapping patterns match its instances.
    pub const MAPPING: Flag = Flag(ffi::Py_TPFLAGS_MAPPING);
    /// As with `int` and `str`, one positional sub-pattern matches the subject itself.
    pub const MATCHES_ITSELF: Flag = Flag(1 << 22);
    pub const METHOD_DESCRIPTOR: Flag = Flag(ffi::Py_TPFLAGS_METHOD_DESCRIPTOR);
    pub const READY: Flag = Flag(ffi::Py_TPFLAGS_READY);
    /// Sequence patterns match its instances.
    pub const SEQUENCE: Flag = Flag(ffi::Py_TPFLAGS_SEQUENCE);
    pub const STR: Flag = Flag(ffi::Py_TPFLAGS_UNICODE_SUBCLASS);
    pub const TUPLE: Flag = Flag(ffi::Py_TPFLAGS_TUPLE_SUBCLASS);
    pub const TYPE: Flag = Flag(ffi::Py_TPFLAGS_TYPE_SUBCLASS);

    pub(crate) const COLLECTED: Flag = Flag(ffi::Py_TPFLAGS_HAVE_GC);
    pub(crate) const ON_HEAP: Flag = Flag(ffi::Py_TPFLAGS_HEAPTYPE);
    /// No type has these before 3.11 and 3.12.
    pub(crate) const MANAGED_DICT: Flag = Flag(1 << 4);
    pub(crate) const MANAGED_WEAKREF: Flag = Flag(1 << 3);
}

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
        complex: PyComplex_Type,
        dict: PyDict_Type,
        ellipsis: PyEllipsis_Type,
        frozenset: PyFrozenSet_Type,
        function: PyFunction_Type,
        float: PyFloat_Type,
        int: PyLong_Type,
        list: PyList_Type,
        member_descriptor: PyMemberDescr_Type,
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
    pub(crate) unsafe fn from_ptr<'a>(pointer: *mut ffi::PyTypeObject) -> &'a Type {
        unsafe { &*pointer.cast() }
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

/// What can be asked of a [`Type`], and of the [`ClassOf`] an object.
///
/// # Safety
/// `as_type_ptr` gives a type that lives at least until Python code next runs.
pub unsafe trait Class: Copy {
    #[doc(hidden)]
    fn as_type_ptr(self) -> *mut ffi::PyTypeObject;

    /// The type itself, kept alive.
    #[inline(always)]
    fn hold(self) -> OwnedType {
        OwnedType(unsafe { Object::from_ptr(self.as_type_ptr().cast()) }.to_owned())
    }

    #[inline(always)]
    fn is(self, other: impl Class) -> bool {
        self.as_type_ptr() == other.as_type_ptr()
    }

    #[inline(always)]
    fn is_subtype(self, base: impl Class) -> bool {
        unsafe { ffi::PyType_IsSubtype(self.as_type_ptr(), base.as_type_ptr()) != 0 }
    }

    #[inline(always)]
    fn has_flag(self, flag: Flag) -> bool {
        unsafe { ffi::PyType_HasFeature(self.as_type_ptr(), flag.0) != 0 }
    }

    #[inline(always)]
    fn has_instance_dict(self) -> bool {
        unsafe { (*self.as_type_ptr()).tp_dictoffset != 0 }
    }

    /// Whether it has a table of sequence slots, however empty. Every Python class has.
    #[inline(always)]
    fn has_sequence_table(self) -> bool {
        !unsafe { (*self.as_type_ptr()).tp_as_sequence }.is_null()
    }

    /// The first value for `name` in the namespaces along the MRO, not yet bound.
    #[inline(always)]
    fn lookup(self, name: &Object) -> Option<Owned> {
        cache::lookup(self, name)
    }

    /// The name that CPython's messages use, cut as their `%.200s` cuts it for a `limit` of 200.
    fn name(self, limit: usize) -> String {
        let name = unsafe { CStr::from_ptr((*self.as_type_ptr()).tp_name) }.to_bytes();
        String::from_utf8_lossy(&name[..name.len().min(limit)]).into_owned()
    }

    /// The name with its module, as `%T` gives it in CPython's newer messages.
    fn qualified_name(self) -> Result<String> {
        crate::attached(|_| {
            let name = self.hold().bound().cast::<PyType>()?.fully_qualified_name()?;
            Ok(Object::of(&name).text())
        })
    }

    /// The built-in type called `name` whose layout this one has or extends.
    fn builtin_base(self, name: &CStr) -> Option<OwnedType> {
        // No Python code runs while these are borrowed.
        let borrow = |class: *mut ffi::PyTypeObject| {
            (!class.is_null()).then(|| unsafe { Type::from_ptr(class) })
        };
        let base = |class: &&Type| borrow(unsafe { (*class.as_type_ptr()).tp_base });
        std::iter::successors(borrow(self.as_type_ptr()), base)
            .filter(|base| base.has_flag(Flag::IMMUTABLE))
            .find(|base| unsafe { CStr::from_ptr((*base.as_type_ptr()).tp_name) } == name)
            .map(Class::hold)
    }

    /// The tuple `__mro__`, which a class lacks while its metaclass is computing it.
    fn mro(self) -> Option<Owned> {
        unsafe { Owned::borrow((*self.as_type_ptr()).tp_mro) }
    }
}

unsafe impl Class for &Type {
    #[inline(always)]
    fn as_type_ptr(self) -> *mut ffi::PyTypeObject {
        self.0.get()
    }
}

unsafe impl Class for ClassOf<'_> {
    #[inline(always)]
    fn as_type_ptr(self) -> *mut ffi::PyTypeObject {
        unsafe { ffi::Py_TYPE(self.0.as_ptr()) }
    }
}

impl Deref for Type {
    type Target = Object;

    #[inline(always)]
    fn deref(&self) -> &Object {
        unsafe { Object::from_ptr(self.as_type_ptr().cast()) }
    }
}

impl Deref for OwnedType {
    type Target = Type;

    #[inline(always)]
    fn deref(&self) -> &Type {
        unsafe { Type::from_ptr(self.0.as_ptr().cast()) }
    }
}

impl From<OwnedType> for Owned {
    #[inline(always)]
    fn from(class: OwnedType) -> Owned {
        class.0
    }
}

impl Object {
    /// The value that a `dict` holds for `key`, with no regard to a subclass's methods.
    #[inline(always)]
    pub fn dict_item(&self, key: &Object) -> Result<Option<Owned>> {
        // It raises SystemError for what is not a dict.
        match unsafe { Owned::borrow(ffi::PyDict_GetItemWithError(self.as_ptr(), key.as_ptr())) } {
            None => crate::check_pending().map(|()| None),
            found => Ok(found),
        }
    }

    /// Whether binding this and calling the result is the same as passing the instance first.
    #[inline(always)]
    pub fn is_plain_method(&self) -> bool {
        self.class().has_flag(Flag::METHOD_DESCRIPTOR)
    }

    /// Whether its type has `__get__`.
    #[inline(always)]
    pub fn is_descriptor(&self) -> bool {
        unsafe { (*self.class().as_type_ptr()).tp_descr_get.is_some() }
    }

    /// What its type's `__get__` slot gives, or itself where there is none.
    #[inline(always)]
    pub fn bind(&self, instance: Option<&Object>, owner: impl Class) -> Result<Owned> {
        let instance = instance.map_or(ptr::null_mut(), Object::as_ptr);
        match unsafe { (*self.class().as_type_ptr()).tp_descr_get } {
            Some(get) => unsafe {
                Owned::take(get(self.as_ptr(), instance, owner.hold().as_ptr()))
            },
            None => Ok(self.to_owned()),
        }
    }
}
