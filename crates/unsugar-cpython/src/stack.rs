//! Turns a native stack that is about to overflow into RecursionError.
//!
//! Before 3.14 the interpreter counts calls rather than bytes, and its limits assume that much of
//! what the runtime does takes no native stack at all.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::{Result, raise};

/// Addresses that are known to be above the floor, on the stack of the last thread to ask.
/// The GIL guards them, which is cheaper than a thread-local.
static SAFE_FROM: AtomicUsize = AtomicUsize::new(0);
static SAFE_LENGTH: AtomicUsize = AtomicUsize::new(0);

/// The lowest address at which a thread may call the runtime.
struct Floor(usize);

thread_local! {
    static FLOOR: Floor = Floor::of_this_thread();
}

impl Floor {
    /// Leaves room for the frames between two runtime calls, and for handling the error.
    fn of_this_thread() -> Floor {
        Floor(stacker::remaining_stack().map_or(0, |remaining| {
            let margin = (remaining / 2).clamp(8 << 10, 28 << 10).max(remaining / 32);
            (here() + margin).saturating_sub(remaining)
        }))
    }
}

impl Drop for Floor {
    /// A later thread may be given a smaller stack at the same addresses.
    fn drop(&mut self) {
        SAFE_LENGTH.store(0, Relaxed);
    }
}

#[inline(always)]
fn here() -> usize {
    let marker = std::mem::MaybeUninit::<u8>::uninit();
    marker.as_ptr().addr()
}

#[inline(always)]
pub fn check() -> Result<()> {
    if here().wrapping_sub(SAFE_FROM.load(Relaxed)) < SAFE_LENGTH.load(Relaxed) {
        return Ok(());
    }
    measure(here())
}

#[cold]
#[inline(never)]
fn measure(here: usize) -> Result<()> {
    // The thread's storage is gone if a `__del__` runs as the thread exits.
    let Ok(floor) = FLOOR.try_with(|floor| floor.0) else {
        return Ok(());
    };
    let Some(spare) = here.checked_sub(floor) else {
        return raise!(PyRecursionError, "maximum recursion depth exceeded");
    };
    SAFE_FROM.store(floor, Relaxed);
    SAFE_LENGTH.store(spare + 1, Relaxed);
    Ok(())
}
