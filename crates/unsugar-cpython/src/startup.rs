//! What the interpreter remembers of how it was started.

/// Tells the interpreter which directory it would have put first on `sys.path` for the program.
///
/// From 3.13 it keeps a copy of that, to say that a file there shadows a module and to start
/// subinterpreters. Only `python`'s own command line sets it, so a launcher has to correct it.
#[cfg(Py_3_13)]
pub fn set_script_directory(directory: &pyo3::Bound<'_, pyo3::types::PyString>) {
    use pyo3::ffi;
    // SAFETY: the configuration lives as long as the interpreter, and is read under the GIL.
    // `PyConfig` is public, but a patch release could move its fields: the two flags after ours
    // show that it has not. `PyConfig_SetString` copies the text, and frees the old one.
    unsafe {
        let config = crate::symbols::_Py_GetConfig();
        if ((*config)._install_importlib, (*config)._init_main) != (1, 1) {
            return;
        }
        let wide = ffi::PyUnicode_AsWideCharString(directory.as_ptr(), std::ptr::null_mut());
        if wide.is_null() {
            return ffi::PyErr_Clear();
        }
        ffi::PyConfig_SetString(config, &raw mut (*config).sys_path_0, wide);
        ffi::PyMem_Free(wide.cast());
    }
}

#[cfg(not(Py_3_13))]
pub fn set_script_directory(_: &pyo3::Bound<'_, pyo3::types::PyString>) {}
