//! CPython's C API behind safe functions. No other crate may use `unsafe`.
//!
//! Two facts make these functions safe, and are not repeated at each of them:
//!
//! - They run only when Python calls the extension, after [`initialise`], so the thread holds the
//!   GIL throughout. Call none from a thread that Rust started, or within `Python::detach`.
//! - An `&Object` is a live object: it is borrowed from a caller's argument or from an [`Owned`].
//!
//! PyO3's own types cost a thread-local access per call and per error, which is more than most
//! operators cost. [`attached`] and [`Object::bound`] reach them where speed does not matter.

mod builtin_types;
mod cache;
mod callable;
mod class;
pub mod collection;
mod error;
mod exact;
mod exit;
mod frame_memory;
mod function;
pub mod holder;
mod instance;
pub mod interpreter;
mod layout;
pub mod numbering;
mod object;
mod observe;
mod peek;
mod process;
mod recursion;
mod shared;
pub mod slot;
mod stack;
mod startup;
mod symbols;

pub use builtin_types::*;
pub use callable::{Invoke, callable};
pub use class::*;
pub use error::*;
pub use exact::*;
pub use exit::{exit_at_last, wait_at_exit};
pub use function::*;
pub use object::*;
pub use observe::{Call, Observer, observed};
pub use peek::*;
pub use process::initialise;
pub use recursion::with_headroom;
pub use shared::Shared;
pub use stack::check as check_stack;
pub use startup::set_script_directory;
