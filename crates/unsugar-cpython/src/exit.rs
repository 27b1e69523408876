//! Daemon threads at exit, and the exit status.
//!
//! Before 3.14, CPython ends a thread that asks for the GIL during shutdown with `pthread_exit`.
//! In glibc that unwinds the stack, which aborts the process at the first frame of Rust's. Other
//! C libraries do not unwind. So such a thread waits for the process to end, as it does from 3.14.

/// Ends the process with `status` when the interpreter has shut down.
pub fn exit_at_last(status: i32) {
    use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
    static STATUS: AtomicI32 = AtomicI32::new(0);
    extern "C" fn exit() {
        std::process::exit(STATUS.load(Relaxed));
    }
    STATUS.store(status, Relaxed);
    unsafe { pyo3::ffi::Py_AtExit(Some(exit)) };
}

/// Call this on any thread before it runs Python code beneath a frame of ours. The entry of every
/// [`Builtin`](crate::Builtin) does.
pub fn wait_at_exit() {
    #[cfg(all(target_os = "linux", target_env = "gnu", not(Py_3_14)))]
    glibc::register();
}

#[cfg(all(target_os = "linux", target_env = "gnu", not(Py_3_14)))]
mod glibc {
    use std::ffi::{c_int, c_void};
    use std::ptr;

    /// `struct _pthread_cleanup_buffer`, which glibc fills in.
    type Buffer = [usize; 4];

    // What `pthread_cleanup_push` and `pthread_cleanup_pop` were before they became macros.
    unsafe extern "C" {
        fn _pthread_cleanup_push(
            buffer: *mut Buffer,
            handler: extern "C" fn(*mut c_void),
            argument: *mut c_void,
        );
        fn _pthread_cleanup_pop(buffer: *mut Buffer, execute: c_int);
    }

    /// glibc calls a handler once the unwinding has passed its buffer. One that is on the heap
    /// counts as passed before any frame is.
    struct Handler(*mut Buffer);

    thread_local! {
        static HANDLER: Handler = {
            let buffer = Box::into_raw(Box::default());
            unsafe { _pthread_cleanup_push(buffer, wait, ptr::null_mut()) };
            Handler(buffer)
        };
    }

    impl Drop for Handler {
        fn drop(&mut self) {
            unsafe {
                _pthread_cleanup_pop(self.0, 0);
                drop(Box::from_raw(self.0));
            }
        }
    }

    pub fn register() {
        // It fails only on a thread that is ending anyway.
        let _ = HANDLER.try_with(|_| ());
    }

    extern "C" fn wait(_: *mut c_void) {
        while unsafe { crate::symbols::Py_IsFinalizing() } != 0 {
            unsafe { libc::pause() };
        }
    }
}
