//! Numbers objects without referring to them.

use std::ffi::c_void;
use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::ffi;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::{Class, Flag, Object};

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
pub fn number(object: &Object) -> u64 {
    let block = block_of(object);
    let numbers = &mut *numbers();
    if !numbers.watching {
        let mut allocator = object_allocator();
        numbers.wrapped = allocator.free.replace(forget_and_free);
        numbers.watching = true;
        set_object_allocator(allocator);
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
pub fn forget_objects() {
    let mut numbers = numbers();
    numbers.by_block = FxHashMap::default();
    let mut allocator = object_allocator();
    // Another wrapper may have come on top since, and goes on calling this one.
    if (allocator.free).is_some_and(|free| std::ptr::fn_addr_eq(free, forget_and_free as Free)) {
        allocator.free = numbers.wrapped;
        numbers.watching = false;
        set_object_allocator(allocator);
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
fn block_of(object: &Object) -> usize {
    const MANAGED_WEAKREF_OR_DICT: Flag = Flag(1 << 3 | 1 << 4);
    let class = object.class();
    let headers = usize::from(class.has_flag(Flag(ffi::Py_TPFLAGS_HAVE_GC)))
        + usize::from(class.has_flag(MANAGED_WEAKREF_OR_DICT));
    object.as_ptr().addr() - headers * 2 * size_of::<usize>()
}

fn object_allocator() -> ffi::PyMemAllocatorEx {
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

fn set_object_allocator(mut allocator: ffi::PyMemAllocatorEx) {
    // SAFETY: callers only wrap or unwrap the current allocator, which the C API allows at any time.
    unsafe { ffi::PyMem_SetAllocator(ffi::PyMemAllocatorDomain::PYMEM_DOMAIN_OBJ, &mut allocator) }
}
