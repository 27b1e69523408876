//! Numbers objects without referring to them.
//!
//! An address alone would give a new object the number of a dead one, and a weak reference can be
//! seen by the program. So, like `tracemalloc`, this wraps the object allocator, and forgets the
//! number of each block that is freed or resized.

use std::cell::{Cell, UnsafeCell};
use std::ffi::c_void;
use std::ptr;
use std::sync::atomic::{AtomicBool, AtomicPtr, Ordering::Relaxed};

use pyo3::ffi::{self, PyMemAllocatorDomain::PYMEM_DOMAIN_OBJ};
use pyo3::prelude::*;
use pyo3::types::PyList;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::process::{Guarded, is_at_home, with_probe_class};
use crate::{Class, Flag, Object};

/// When this many live objects have numbers, only the oldest and the newest quarter keep theirs.
/// The table then takes 36 MB at most.
const MOST_NUMBERS: usize = 900_000;

struct Numbers {
    by_block: FxHashMap<usize, u64>,
    last: u64,
    dropped_up_to: u64,
}

static NUMBERS: Guarded<UnsafeCell<Numbers>> = Guarded(UnsafeCell::new(Numbers {
    by_block: FxHashMap::with_hasher(FxBuildHasher),
    last: 0,
    dropped_up_to: 0,
}));

/// `work` must not use Python's allocator, which would come back here.
#[inline(always)]
fn with_numbers<T>(work: impl FnOnce(&mut Numbers) -> T) -> T {
    work(unsafe { &mut *NUMBERS.get() })
}

/// A number, from 1 up, that stays with the object while it lives and that no other is given.
///
/// It cannot vouch for a type that keeps dead objects on a free list, which the allocator never
/// sees: exact `list`, `dict`, `tuple`, `float` and `slice`, from 3.14 also `int`, `range`, bound
/// methods and some iterators, and any other type written in C that chooses to. A new object of
/// such a type may find the number of a dead one: [`forget`] it, where it is known to be new.
/// An instance of a class written in Python is never reused in that way.
///
/// A live object may lose its number and get another: see [`dropped_up_to`].
#[inline]
pub fn number(object: &Object) -> u64 {
    if !is_wrapped() {
        wrap_allocator();
    }
    let block = block_of(object);
    with_numbers(|numbers| {
        if numbers.by_block.len() >= MOST_NUMBERS {
            numbers.drop_middle_half();
        }
        *numbers.by_block.entry(block).or_insert_with(|| {
            numbers.last += 1;
            numbers.last
        })
    })
}

/// Makes [`number`] give this object a new one.
#[inline]
pub fn forget(object: &Object) {
    let block = block_of(object);
    with_numbers(|numbers| numbers.by_block.remove(&block));
}

/// Numbers up to this one may have been taken from live objects, since the table was full or the
/// allocator went unwatched. Two numbers above it are those of two objects.
pub fn dropped_up_to() -> u64 {
    with_numbers(|numbers| numbers.dropped_up_to)
}

/// Drops every object's number, and stops watching the allocator.
pub fn forget_objects() {
    with_numbers(Numbers::drop_all);
    let mut allocator = allocator();
    // Another wrapper may have come on top since, and goes on calling this one.
    if allocator.free.is_some_and(|top| ptr::fn_addr_eq(top, free as Free)) {
        (allocator.free, allocator.realloc) = (Some(wrapped_free()), Some(wrapped_resize()));
        unsafe { ffi::PyMem_SetAllocator(PYMEM_DOMAIN_OBJ, &mut allocator) };
    }
}

impl Numbers {
    #[cold]
    fn drop_middle_half(&mut self) {
        let mut given: Vec<u64> = self.by_block.values().copied().collect();
        let [from, to] =
            [1, 3].map(|quarters| *given.select_nth_unstable(quarters * MOST_NUMBERS / 4).1);
        self.by_block.retain(|_, number| !(from..=to).contains(number));
        self.dropped_up_to = self.dropped_up_to.max(to);
    }

    fn drop_all(&mut self) {
        self.by_block = FxHashMap::default();
        self.dropped_up_to = self.last;
    }
}

/// The bytes before an object for the collector's links, and for a managed dict or weak references.
static HEADER_SIZES: Guarded<Cell<[usize; 2]>> = Guarded::cell([0; 2]);

pub(crate) fn learn_header_sizes(py: Python<'_>) -> PyResult<()> {
    let size_of = py.import("sys")?.getattr("getsizeof")?;
    let headers = |object: &Bound<'_, PyAny>| {
        size_of.call1((object,))?.sub(object.call_method0("__sizeof__")?)?.extract::<usize>()
    };
    let links = headers(&PyList::empty(py))?;
    let both = with_probe_class(py, [], |class| Ok(headers(&class.call(&[])?.bound())?))?;
    HEADER_SIZES.set([links, both - links]);
    Ok(())
}

/// Where the object's memory starts. The result is compared, never followed.
#[inline(always)]
fn block_of(object: &Object) -> usize {
    let (class, [links, managed]) = (object.class(), HEADER_SIZES.get());
    // A static type has no links, and another static object may lie just before it.
    let has_links = class.has_flag(Flag::COLLECTED)
        && object.as_type().is_none_or(|itself| itself.has_flag(Flag::ON_HEAP));
    let is_managed = class.has_flag(Flag::MANAGED_DICT) || class.has_flag(Flag::MANAGED_WEAKREF);
    object.address() - usize::from(has_links) * links - usize::from(is_managed) * managed
}

type Free = extern "C" fn(*mut c_void, *mut c_void);
type Resize = extern "C" fn(*mut c_void, *mut c_void, usize) -> *mut c_void;

// Interpreters with a GIL of their own call the wrapper too.
static WRAPPED_FREE: AtomicPtr<()> = AtomicPtr::new(ptr::null_mut());
static WRAPPED_RESIZE: AtomicPtr<()> = AtomicPtr::new(ptr::null_mut());
static WAS_CALLED: AtomicBool = AtomicBool::new(false);

/// Whether what is freed still reaches the wrapper. `tracemalloc.stop()`, for one, puts back the
/// allocator that it found. Asking for the allocator would take a lock, and show only the top one.
#[inline(always)]
fn is_wrapped() -> bool {
    let reaches_wrapper = |block| {
        WAS_CALLED.store(false, Relaxed);
        unsafe { ffi::PyObject_Free(block) };
        WAS_CALLED.load(Relaxed)
    };
    // A wrapper on top of ours need not pass null on.
    reaches_wrapper(ptr::null_mut()) || {
        let block = unsafe { ffi::PyObject_Malloc(1) };
        // Out of memory there is no telling, and to wrap the wrapper would be an endless loop.
        block.is_null() || reaches_wrapper(block)
    }
}

#[cold]
fn wrap_allocator() {
    with_numbers(Numbers::drop_all);
    let mut allocator = allocator();
    let (Some(old_free), Some(old_resize)) = (allocator.free, allocator.realloc) else {
        unreachable!("an allocator has all its functions")
    };
    WRAPPED_FREE.store(old_free as *mut (), Relaxed);
    WRAPPED_RESIZE.store(old_resize as *mut (), Relaxed);
    // The context stays the wrapped allocator's, so allocating costs what it did.
    (allocator.free, allocator.realloc) = (Some(free as Free), Some(resize as Resize));
    unsafe { ffi::PyMem_SetAllocator(PYMEM_DOMAIN_OBJ, &mut allocator) };
}

fn allocator() -> ffi::PyMemAllocatorEx {
    let mut allocator = std::mem::MaybeUninit::uninit();
    // The call fills in every field.
    unsafe {
        ffi::PyMem_GetAllocator(PYMEM_DOMAIN_OBJ, allocator.as_mut_ptr());
        allocator.assume_init()
    }
}

fn wrapped_free() -> Free {
    unsafe { std::mem::transmute::<*mut (), Free>(WRAPPED_FREE.load(Relaxed)) }
}

fn wrapped_resize() -> Resize {
    unsafe { std::mem::transmute::<*mut (), Resize>(WRAPPED_RESIZE.load(Relaxed)) }
}

extern "C" fn free(context: *mut c_void, block: *mut c_void) {
    if block.is_null() {
        return WAS_CALLED.store(true, Relaxed);
    }
    forget_block(block);
    wrapped_free()(context, block);
}

extern "C" fn resize(context: *mut c_void, block: *mut c_void, size: usize) -> *mut c_void {
    forget_block(block);
    wrapped_resize()(context, block, size)
}

#[inline(always)]
fn forget_block(block: *mut c_void) {
    if is_at_home() {
        WAS_CALLED.store(true, Relaxed);
        with_numbers(|numbers| numbers.by_block.remove(&block.addr()));
    }
}
