//! Functions for Python to call: plain `METH_FASTCALL` builtins, which the interpreter calls most directly.

use std::ffi::{CStr, c_int};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;

use pyo3::ffi;

use crate::{Name, Object, Owned, Raised, Result, raise, raise_around, stack};

/// The arguments of one call.
#[derive(Clone, Copy)]
pub struct Arguments<'a> {
    pub positional: &'a [&'a Object],
    pub keyword_names: &'a [&'a Object],
    pub keyword_values: &'a [&'a Object],
}

impl<'a> Arguments<'a> {
    /// One argument for each of `parameters`, given by position or by name.
    #[inline(always)]
    pub fn named<const N: usize>(
        self,
        function: &str,
        parameters: [&Name; N],
    ) -> Result<[&'a Object; N]> {
        match <[&Object; N]>::try_from(self.positional) {
            Ok(all) if self.keyword_names.is_empty() => Ok(all),
            _ => self.match_keywords(function, parameters),
        }
    }

    #[inline(always)]
    fn match_keywords<const N: usize>(
        self,
        function: &str,
        parameters: [&Name; N],
    ) -> Result<[&'a Object; N]> {
        let given = self.positional.len() + self.keyword_names.len();
        if given != N {
            return Err(wrong_count(function, N, Some(N), given));
        }
        let mut all = [crate::none(); N];
        for (index, parameter) in parameters.into_iter().enumerate() {
            all[index] = match self.positional.get(index) {
                Some(argument) => argument,
                None => (self.keyword(parameter)).ok_or_else(|| missing(function, parameter))?,
            };
        }
        Ok(all)
    }

    #[inline(always)]
    pub fn keyword(self, name: &Name) -> Option<&'a Object> {
        let names = || self.keyword_names.iter();
        // Names are interned unless they came through `**`.
        let index = names().position(|given| given.is(name));
        let index =
            index.or_else(|| crate::cold(|| names().position(|given| given.has_text(name))))?;
        Some(self.keyword_values[index])
    }

    /// # Safety
    /// These are the arguments of a vectorcall, and it lasts for `'a`.
    #[inline(always)]
    pub(crate) unsafe fn from_raw(
        values: *const *mut ffi::PyObject,
        count: isize,
        names: *mut ffi::PyObject,
    ) -> Self {
        let slice = |start: isize, length: usize| match length {
            // A call with no arguments may pass null.
            0 => &[][..],
            _ => unsafe { std::slice::from_raw_parts(values.offset(start).cast(), length) },
        };
        let keyword_names = match names.is_null() {
            true => &[],
            false => unsafe { Object::from_ptr(names) }.as_tuple().unwrap_or_default(),
        };
        let keyword_values = slice(count, keyword_names.len());
        Arguments { positional: slice(0, count as usize), keyword_names, keyword_values }
    }
}

impl Object {
    /// Passes on the arguments of a call.
    pub fn call_with(&self, arguments: Arguments) -> Result<Owned> {
        let names = crate::tuple(arguments.keyword_names)?;
        let names =
            if arguments.keyword_names.is_empty() { ptr::null_mut() } else { names.as_ptr() };
        let values = [arguments.positional, arguments.keyword_values].concat();
        let count = arguments.positional.len();
        unsafe {
            Owned::take(ffi::PyObject_Vectorcall(
                self.as_ptr(),
                values.as_ptr().cast(),
                count,
                names,
            ))
        }
    }
}

#[cold]
fn missing(function: &str, parameter: &Name) -> Raised {
    let before = format!("{function}() missing required argument '");
    raise_around::<pyo3::exceptions::PyTypeError>(&before, parameter, "'")
}

#[cold]
pub fn wrong_count(function: &str, least: usize, most: Option<usize>, given: usize) -> Raised {
    let (bound, expected) = match most {
        Some(most) if most == least => ("", most),
        Some(most) if given > most => ("at most ", most),
        _ => ("at least ", least),
    };
    let plural = if expected == 1 { "" } else { "s" };
    let message = format!("{function} expected {bound}{expected} argument{plural}, got {given}");
    crate::raise_message::<pyo3::exceptions::PyTypeError>(&message)
}

/// What a [`Builtin`] does.
pub trait Body {
    const TAKES_KEYWORDS: bool;

    /// `owner` is the function's `__self__`.
    fn run(owner: &Object, arguments: Arguments) -> Result<Owned>;
}

/// The definition of a built-in function or method.
pub struct Builtin(ffi::PyMethodDef);

// The definition points only at constants, and CPython does not write to it.
unsafe impl Sync for Builtin {}

impl Builtin {
    /// `name` and `doc` each end with their only NUL.
    pub const fn new<B: Body>(name: &'static str, doc: &'static str) -> Builtin {
        let (ml_meth, keywords): (_, c_int) = if B::TAKES_KEYWORDS {
            let entry =
                ffi::PyMethodDefPointer { PyCFunctionFastWithKeywords: enter_with_keywords::<B> };
            (entry, ffi::METH_KEYWORDS)
        } else {
            (ffi::PyMethodDefPointer { PyCFunctionFast: enter::<B> }, 0)
        };
        let (Ok(name), Ok(doc)) =
            (CStr::from_bytes_with_nul(name.as_bytes()), CStr::from_bytes_with_nul(doc.as_bytes()))
        else {
            panic!("the text must end with its only NUL")
        };
        let ml_flags = ffi::METH_FASTCALL | keywords;
        Builtin(ffi::PyMethodDef {
            ml_name: name.as_ptr(),
            ml_meth,
            ml_flags,
            ml_doc: doc.as_ptr(),
        })
    }

    pub fn takes_keywords(&self) -> bool {
        self.0.ml_flags & ffi::METH_KEYWORDS != 0
    }

    pub(crate) fn definition(&'static self) -> *mut ffi::PyMethodDef {
        ptr::from_ref(&self.0).cast_mut()
    }

    /// The Python function, whose `__self__` is `owner` and whose `__module__` is `module_name`.
    pub fn create(&'static self, owner: &Object, module_name: &Object) -> Result<Owned> {
        let (owner, module_name) = (owner.as_ptr(), module_name.as_ptr());
        unsafe { Owned::take(ffi::PyCFunction_NewEx(self.definition(), owner, module_name)) }
    }

    /// The entry of `table` that holds the definition from which `callable` was created.
    pub fn find<T>(table: &'static [T], callable: &Object) -> Option<&'static T> {
        let definition = unsafe {
            let is_builtin = ffi::PyCFunction_CheckExact(callable.as_ptr()) != 0;
            is_builtin.then(|| (*callable.as_ptr().cast::<ffi::PyCFunctionObject>()).m_ml)?
        };
        table.get(definition.addr().checked_sub(table.as_ptr().addr())? / size_of::<T>())
    }
}

unsafe extern "C" fn enter<B: Body>(
    owner: *mut ffi::PyObject,
    values: *mut *mut ffi::PyObject,
    count: isize,
) -> *mut ffi::PyObject {
    unsafe {
        run::<B, false>(
            Object::from_ptr(owner),
            Arguments::from_raw(values, count, ptr::null_mut()),
        )
    }
}

unsafe extern "C" fn enter_with_keywords<B: Body>(
    owner: *mut ffi::PyObject,
    values: *const *mut ffi::PyObject,
    count: isize,
    names: *mut ffi::PyObject,
) -> *mut ffi::PyObject {
    unsafe {
        // Most calls have none, and get a copy of the body that knows it.
        if names.is_null() {
            return enter::<B>(owner, values.cast_mut(), count);
        }
        run::<B, true>(Object::from_ptr(owner), Arguments::from_raw(values, count, names))
    }
}

/// `WITH_NAMES` gives each entry point its own closure, which the compiler then inlines.
#[inline(always)]
fn run<B: Body, const WITH_NAMES: bool>(
    owner: &Object,
    arguments: Arguments,
) -> *mut ffi::PyObject {
    // A panic that reached C would abort the user's process.
    catch_unwind(AssertUnwindSafe(
        #[inline(always)]
        || {
            stack::check()?;
            B::run(owner, arguments)
        },
    ))
    .unwrap_or_else(|_| raise!(PySystemError, "internal error in unsugar's runtime"))
    .map_or(ptr::null_mut(), Owned::into_ptr)
}
