//! Turns a native stack that is about to overflow into RecursionError.
//!
//! Before 3.14 the interpreter counts calls rather than bytes, and its limits assume that much of
//! what the runtime does takes no native stack at all.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{Result, raise};

/// Room for the frames between two runtime calls, and for raising the error.
const MARGIN: usize = 28 * 1024;

/// Addresses that are known to leave that room, on the stack of the last thread to ask.
/// The GIL guards them, which is cheaper than a thread-local.
static SAFE_FROM: AtomicUsize = AtomicUsize::new(0);
static SAFE_LENGTH: AtomicUsize = AtomicUsize::new(0);

#[inline(always)]
pub fn check() -> Result<()> {
    let marker = std::mem::MaybeUninit::<u8>::uninit();
    let here = marker.as_ptr().addr();
    if here.wrapping_sub(SAFE_FROM.load(Relaxed)) < SAFE_LENGTH.load(Relaxed) {
        return Ok(());
    }
    measure(here)
}

#[cold]
#[inline(never)]
fn measure(here: usize) -> Result<()> {
    let remaining = stacker::remaining_stack().unwrap_or(here);
    let Some(spare) = remaining.checked_sub(MARGIN) else {
        return raise!(PyRecursionError, "maximum recursion depth exceeded");
    };
    SAFE_FROM.store(here - spare, Relaxed);
    SAFE_LENGTH.store(spare + 1, Relaxed);
    Ok(())
}
