//! Python's data model, protocol by protocol.

pub mod describe;
