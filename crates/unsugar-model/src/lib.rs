//! Python's data model, protocol by protocol.
//!
//! Each protocol follows CPython's own: it looks special methods up, binds and calls them, falls
//! back and raises. Only a built-in type's own slot is called as a leaf.

#[macro_use]
mod declare;

pub mod attribute;
mod binary;
pub mod comparison;
mod contains;
pub mod describe;
mod helpers;
mod index;
pub mod iteration;
pub mod length;
mod module;
mod operations;
pub mod recorder;
mod reflection;
mod shortcut;
pub mod special;
pub mod subscript;
pub mod truth;
mod unary;
pub mod watch;

pub use declare::Declaration;
pub use module::{fill_builtins, fill_operator};
pub use recorder::{Sink, set_sink};
