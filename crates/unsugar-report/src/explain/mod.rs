//! `unsugar explain`: every operation, with how it found its answer.
//!
//! Records flow one way. [`Collector`] joins them into the `execution`s of each construct, `fold`
//! counts the repeats, and `report` puts what is left into words.

mod bytecode;
mod collect;
mod execution;
mod fold;
mod json;
mod opcodes;
pub(crate) mod report;
mod source;
mod text;
mod unravel;

pub use bytecode::Instruction;
pub use collect::{Collector, Filter, rules_to_lower};
pub use report::{Context, Report};
pub use source::Source;

impl crate::Document for Report {
    fn text(&self, markup: crate::Markup) -> String {
        self.lines(markup)
    }

    fn json(&self) -> String {
        serde_json::to_string(self).expect("a report has only strings as keys") + "\n"
    }

    fn html(&self) -> String {
        self.page()
    }
}
