//! Explanations as data, text, JSON and a web page.
//!
//! The recorder's [`Record`]s go into a [`Collector`], which joins the parts of one construct,
//! drops what is not asked for and folds repeats. At the end it gives a [`Report`].

mod bytecode;
mod collect;
mod fold;
mod function;
mod page;
mod record;
mod report;
mod rows;
mod source;
mod story;
mod syntax;
mod text;
mod unravel;
mod why;

pub use bytecode::Instruction;
pub use collect::{Collector, Filter, rules_to_lower};
pub use record::{
    Class, Location, Outcome, Raised, Record, Step, StepKind, Text, Value, elide_step, push_step,
};
pub use report::{Context, Report};
pub use source::Source;
pub use text::Markup;
