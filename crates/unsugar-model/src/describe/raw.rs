//! Reads objects' fields directly, where asking for an attribute could run the program's code,
//! and numbers objects without referring to them.

use pyo3::exceptions::PyBaseException;
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::{PyFunction, PyTuple, PyType};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::ffi::{CStr, c_ulong, c_void};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub fn type_name(class: &Bound<'_, PyType>) -> String {
    // SAFETY: a live type's `tp_name` is a C string, and it is copied at once.
    let name = unsafe { CStr::from_ptr((*class.as_type_ptr()).tp_name) };
    name.to_string_lossy().into_owned()
}

fn has_flag(class: &Bound<'_, PyType>, flags: c_ulong) -> bool {
    // SAFETY: the type is alive.
    unsafe { ffi::PyType_GetFlags(class.as_type_ptr()) & flags != 0 }
}

pub fn is_immutable(class: &Bound<'_, PyType>) -> bool {
    has_flag(class, ffi::Py_TPFLAGS_IMMUTABLETYPE)
}

pub fn function_code<'py>(function: &Bound<'py, PyFunction>) -> Bound<'py, PyAny> {
    // SAFETY: a function always has code, and lends it.
    unsafe { Bound::from_borrowed_ptr(function.py(), ffi::PyFunction_GetCode(function.as_ptr())) }
}

pub fn exception_arguments<'py>(exception: &Bound<'py, PyBaseException>) -> Vec<Bound<'py, PyAny>> {
    // SAFETY: every exception starts with this struct, whose `args` is an object or null.
    let arguments = unsafe {
        let fields = exception.as_ptr().cast::<ffi::PyBaseExceptionObject>();
        Bound::from_borrowed_ptr_or_opt(exception.py(), (*fields).args)
    };
    (arguments.and_then(|arguments| arguments.cast_into::<PyTuple>().ok()))
        .map(|arguments| arguments.iter().collect())
        .unwrap_or_default()
}

type Free = extern "C" fn(*mut c_void, *mut c_void);

/// The numbers of live objects.
///
/// An address alone would give a new object the number of a dead one, and a weak reference can be
/// seen by the program. So, like `tracemalloc`, this wraps the object allocator's `free`.
struct Numbers {
    by_block: FxHashMap<usize, u64>,
    last: u64,
    wrapped: Option<Free>,
    watching: bool,
}

/// When this many live objects have numbers, the newer half lose theirs.
const MOST_NUMBERS: usize = 1 << 16;

static NUMBERS: Mutex<Numbers> = Mutex::new(Numbers {
    by_block: FxHashMap::with_hasher(FxBuildHasher),
    last: 0,
    wrapped: None,
    watching: false,
});

fn numbers() -> MutexGuard<'static, Numbers> {
    NUMBERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A number that stays with the object while it lives, and that no other object is given.
pub fn number(object: &Bound<'_, PyAny>) -> u64 {
    let block = block_of(object);
    let numbers = &mut *numbers();
    if !numbers.watching {
        let mut allocator = object_allocator(object.py());
        numbers.wrapped = allocator.free.replace(forget_and_free);
        numbers.watching = true;
        set_object_allocator(object.py(), allocator);
    }
    if numbers.by_block.len() >= MOST_NUMBERS {
        let mut given: Vec<u64> = numbers.by_block.values().copied().collect();
        let median = *given.select_nth_unstable(MOST_NUMBERS / 2).1;
        numbers.by_block.retain(|_, number| *number < median);
    }
    *numbers.by_block.entry(block).or_insert_with(|| {
        numbers.last += 1;
        numbers.last
    })
}

/// Drops every object's number, and stops watching the allocator.
pub fn forget_objects(py: Python<'_>) {
    let mut numbers = numbers();
    numbers.by_block = FxHashMap::default();
    let mut allocator = object_allocator(py);
    // Another wrapper may have come on top since, and goes on calling this one.
    if (allocator.free).is_some_and(|free| std::ptr::fn_addr_eq(free, forget_and_free as Free)) {
        allocator.free = numbers.wrapped;
        numbers.watching = false;
        set_object_allocator(py, allocator);
    }
}

extern "C" fn forget_and_free(context: *mut c_void, block: *mut c_void) {
    let wrapped = {
        let mut numbers = numbers();
        numbers.by_block.remove(&block.addr());
        numbers.wrapped
    };
    if let Some(free) = wrapped {
        free(context, block);
    }
}

/// Where the object's memory starts: the collector's links and a managed `__dict__` or weak
/// reference list each put two words before it. The result is compared, never followed.
fn block_of(object: &Bound<'_, PyAny>) -> usize {
    const MANAGED_WEAKREF_OR_DICT: c_ulong = 1 << 3 | 1 << 4;
    let class = object.get_type();
    let headers = usize::from(has_flag(&class, ffi::Py_TPFLAGS_HAVE_GC))
        + usize::from(has_flag(&class, MANAGED_WEAKREF_OR_DICT));
    object.as_ptr().addr() - headers * 2 * size_of::<usize>()
}

fn object_allocator(_attached: Python<'_>) -> ffi::PyMemAllocatorEx {
    let mut allocator = std::mem::MaybeUninit::uninit();
    // SAFETY: the call fills in every field.
    unsafe {
        ffi::PyMem_GetAllocator(
            ffi::PyMemAllocatorDomain::PYMEM_DOMAIN_OBJ,
            allocator.as_mut_ptr(),
        );
        allocator.assume_init()
    }
}

fn set_object_allocator(_attached: Python<'_>, mut allocator: ffi::PyMemAllocatorEx) {
    // SAFETY: callers only wrap or unwrap the current allocator, which the C API allows at any time.
    unsafe { ffi::PyMem_SetAllocator(ffi::PyMemAllocatorDomain::PYMEM_DOMAIN_OBJ, &mut allocator) }
}
