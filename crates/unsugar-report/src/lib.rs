//! Explanations as data, text, JSON and a web page.
#![forbid(unsafe_code)]

mod record;

pub use record::{
    Class, Location, Outcome, Raised, Record, Step, StepKind, Text, Value, push_step,
};
