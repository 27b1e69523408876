//! Python's data model, protocol by protocol.
