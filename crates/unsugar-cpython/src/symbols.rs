//! What every supported version exports and PyO3 does not declare.
//!
//! PyO3 links to Windows' DLL without an import library, so an `extern` block anywhere else
//! would stay undefined there. On x86 the linker takes one underscore off a function's name.

use pyo3::ffi::{PyObject, PyTypeObject};

macro_rules! declare_symbols_of {
    ($library:literal) => {
        #[cfg_attr(all(windows, not(target_arch = "x86")), link(name = $library, kind = "raw-dylib"))]
        #[cfg_attr(
                    all(windows, target_arch = "x86"),
                    link(name = $library, kind = "raw-dylib", import_name_type = "undecorated")
                )]
        unsafe extern "C" {
            #[cfg_attr(all(windows, target_arch = "x86"), link_name = "__PyType_Lookup")]
            pub fn _PyType_Lookup(class: *mut PyTypeObject, name: *mut PyObject) -> *mut PyObject;

            #[cfg_attr(all(windows, target_arch = "x86"), link_name = "__PyObject_GetDictPtr")]
            pub fn _PyObject_GetDictPtr(object: *mut PyObject) -> *mut *mut PyObject;

            #[cfg_attr(all(windows, target_arch = "x86"), link_name = "__PyUnicode_JoinArray")]
            pub fn _PyUnicode_JoinArray(
                separator: *mut PyObject,
                items: *const *mut PyObject,
                count: isize,
            ) -> *mut PyObject;

            #[cfg(all(target_os = "linux", target_env = "gnu", not(Py_3_14)))]
            #[cfg_attr(not(Py_3_13), link_name = "_Py_IsFinalizing")]
            pub fn Py_IsFinalizing() -> std::ffi::c_int;

            #[cfg(Py_3_13)]
            #[cfg_attr(all(windows, target_arch = "x86"), link_name = "__Py_GetConfig")]
            pub fn _Py_GetConfig() -> *mut pyo3::ffi::PyConfig;

            #[cfg(Py_3_15)]
            pub static mut PyLazyImport_Type: PyTypeObject;
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/symbols.rs"));
