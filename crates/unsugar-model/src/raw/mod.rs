//! CPython's C API behind safe functions. No other module may use `unsafe`.
//!
//! Two facts make these functions safe, and are not repeated at each of them:
//!
//! - The model runs only when Python calls it, so the thread holds the GIL throughout.
//! - An `&Object` is a live object: it is borrowed from a caller's argument or from an [`Owned`].
//!
//! PyO3's own types cost a thread-local access per call and per error, which is more than most
//! operators cost. [`attached`] and [`Object::bound`] reach them where speed does not matter.
#![allow(unsafe_code)]

mod builtin;
mod cache;
mod class;
pub mod collection;
mod error;
mod exact;
mod function;
pub mod holder;
mod instance;
pub mod interpreter;
mod object;
mod observe;
pub mod slot;
mod stack;

pub use builtin::*;
pub use class::*;
pub use error::*;
pub use exact::*;
pub use function::*;
pub use object::*;
pub use observe::observed;
pub use stack::check as check_stack;
