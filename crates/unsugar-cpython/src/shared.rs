//! State that the GIL guards, for other crates.

use std::cell::RefCell;

use crate::process::Guarded;

/// A mutex that costs nothing, since only the holder of the GIL uses it.
pub struct Shared<T>(Guarded<RefCell<T>>);

impl<T> Shared<T> {
    pub const fn new(value: T) -> Self {
        Self(Guarded(RefCell::new(value)))
    }

    /// `work` must run no Python code, which could come back here. That would panic.
    #[inline(always)]
    pub fn with<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        work(&mut self.0.borrow_mut())
    }
}
