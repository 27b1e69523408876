//! Turns a native stack that is about to overflow into RecursionError.
//!
//! Before 3.14 the interpreter counts calls rather than bytes, and its limits assume that much of
//! what the runtime does takes no native stack at all.

use std::cell::Cell;
use std::mem::MaybeUninit;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::{Result, raise};

/// Addresses that are known to be above the floor, on the stack of the last thread to ask.
/// The GIL guards them, which is cheaper than a thread-local.
static SAFE_FROM: AtomicUsize = AtomicUsize::new(0);
static SAFE_LENGTH: AtomicUsize = AtomicUsize::new(0);

/// The lowest address at which a thread may call the runtime.
struct Floor(Cell<usize>);

thread_local! {
    static FLOOR: Floor = {
        crate::wait_at_exit();
        Floor(Cell::new(stacker::remaining_stack().map_or(0, |size| floor(here().saturating_sub(size), size))))
    };
}

/// Leaves room for the frames between two runtime calls, and for handling the error.
fn floor(bottom: usize, size: usize) -> usize {
    bottom + (size / 2).clamp(8 << 10, 28 << 10).max(size / 32)
}

/// The floor of the stack as it is now, if it is one that the program can enlarge.
#[cfg(target_os = "linux")]
fn current_floor() -> Option<usize> {
    let (mut attributes, mut bottom, mut size) = (MaybeUninit::uninit(), std::ptr::null_mut(), 0);
    // For the main thread, this reads RLIMIT_STACK again.
    unsafe {
        if libc::pthread_getattr_np(libc::pthread_self(), attributes.as_mut_ptr()) != 0 {
            return None;
        }
        let status = libc::pthread_attr_getstack(attributes.as_ptr(), &mut bottom, &mut size);
        libc::pthread_attr_destroy(attributes.as_mut_ptr());
        (status == 0).then(|| floor(bottom.addr(), size))
    }
}

#[cfg(not(target_os = "linux"))]
fn current_floor() -> Option<usize> {
    None
}

impl Drop for Floor {
    /// A later thread may be given a smaller stack at the same addresses.
    fn drop(&mut self) {
        SAFE_LENGTH.store(0, Relaxed);
    }
}

#[inline(always)]
fn here() -> usize {
    let marker = MaybeUninit::<u8>::uninit();
    marker.as_ptr().addr()
}

#[inline(always)]
pub fn check() -> Result<()> {
    // Asked once: a second marker could lie lower, and this one would never be known as safe.
    let here = here();
    if here.wrapping_sub(SAFE_FROM.load(Relaxed)) < SAFE_LENGTH.load(Relaxed) {
        return Ok(());
    }
    measure(here)
}

#[cold]
#[inline(never)]
fn measure(here: usize) -> Result<()> {
    let floor = FLOOR.try_with(|Floor(floor)| {
        if here < floor.get() {
            floor.set(current_floor().unwrap_or(floor.get()));
        }
        floor.get()
    });
    // The thread's storage is gone if a `__del__` runs as the thread exits.
    let Ok(floor) = floor else {
        return Ok(());
    };
    let Some(spare) = here.checked_sub(floor) else {
        return raise!(PyRecursionError, "maximum recursion depth exceeded");
    };
    SAFE_FROM.store(floor, Relaxed);
    SAFE_LENGTH.store(spare + 1, Relaxed);
    Ok(())
}
