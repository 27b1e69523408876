//! Keeps one spare chunk of the stack on which the interpreter puts its frames.
//!
//! From 3.11 until 3.14.4, CPython maps a chunk when a call crosses the end of the last one, and
//! unmaps it when that call returns. Recursion to and fro across that point spends most of its time
//! in the kernel. Temporaries make frames larger, so a rewritten program gets there much sooner.

use std::ffi::c_void;
use std::ptr;
use std::sync::Once;
use std::sync::atomic::{AtomicPtr, Ordering::AcqRel};

use pyo3::ffi::{self, PyObjectArenaAllocator};

/// The object allocator's arenas, which come from the same source, are far larger.
const CHUNK_SIZE: usize = 16 << 10;

/// Interpreters with a GIL of their own come here too.
static SPARE: AtomicPtr<c_void> = AtomicPtr::new(ptr::null_mut());

pub fn keep_spare_chunk() {
    static ONCE: Once = Once::new();
    if cfg!(all(Py_3_11, not(Py_3_15))) {
        // The allocator that this wraps is never released.
        ONCE.call_once(|| unsafe {
            let empty = PyObjectArenaAllocator { ctx: ptr::null_mut(), alloc: None, free: None };
            let inner = Box::into_raw(Box::new(empty));
            ffi::PyObject_GetArenaAllocator(inner);
            let (ctx, alloc, free) = (inner.cast(), Some(allocate as _), Some(release as _));
            ffi::PyObject_SetArenaAllocator(&mut PyObjectArenaAllocator { ctx, alloc, free });
        });
    }
}

extern "C" fn allocate(inner: *mut c_void, size: usize) -> *mut c_void {
    let spare =
        if size == CHUNK_SIZE { SPARE.swap(ptr::null_mut(), AcqRel) } else { ptr::null_mut() };
    let inner = unsafe { &*inner.cast::<PyObjectArenaAllocator>() };
    match inner.alloc {
        Some(alloc) if spare.is_null() => alloc(inner.ctx, size),
        _ => spare,
    }
}

extern "C" fn release(inner: *mut c_void, memory: *mut c_void, size: usize) {
    let memory = if size == CHUNK_SIZE { SPARE.swap(memory, AcqRel) } else { memory };
    let inner = unsafe { &*inner.cast::<PyObjectArenaAllocator>() };
    if let Some(free) = inner.free.filter(|_| !memory.is_null()) {
        free(inner.ctx, memory, size);
    }
}
