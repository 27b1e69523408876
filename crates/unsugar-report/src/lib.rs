//! Records in; explanations and answers out, as text, JSON and a web page.

mod causes;
mod explain;
mod function;
mod markup;
mod page;
mod run;
mod show;
mod syntax;
mod tree;
mod why;
mod words;

pub use explain::{Collector, Context, Filter, Instruction, Report, Source, rules_to_lower};
pub use markup::Markup;
pub use why::{Answer, Question};

/// A finished report, in each of its formats.
pub trait Document {
    fn text(&self, markup: Markup) -> String;

    /// One line.
    fn json(&self) -> String;

    /// A self-contained web page.
    fn html(&self) -> String;
}
