//! The `unsugar` command.
