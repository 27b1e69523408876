//! Python's data model, protocol by protocol.
//!
//! Each protocol follows CPython's own: it looks special methods up, binds and calls them, falls
//! back and raises. Only a built-in type's own slot is called as a leaf.

#[macro_use]
mod declare;

pub mod describe;
mod helpers;
mod lookup;
mod module;
mod operations;
pub mod raw;
pub mod recorder;
pub mod special;

pub use module::{fill_builtins, fill_operator};
pub use recorder::{Sink, set_sink};
