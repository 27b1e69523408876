//! Lowers a module in one traversal, with the services that every rule shares.
//!
//! Lowering an expression emits the statements that must run first, and returns what remains.

mod attempt;
mod branches;
mod build;
mod call;
mod condition;
mod constant;
mod definition;
mod expression;
mod frame;
mod globals;
mod module;
mod names;
mod nesting;
mod operands;
mod statement;
mod target;
mod telltales;
mod temporaries;
mod try_statement;

pub(crate) use branches::Header;
pub(crate) use build::edit;
pub(crate) use condition::Leaf;
pub(crate) use constant::{is_constant, is_literal};
pub(crate) use definition::{ClassArguments, defaults};
pub(crate) use expression::Sink;
pub(crate) use frame::{FrameKind, Place};
pub(crate) use module::{Lowered, lower};
pub(crate) use operands::Mark;
pub(crate) use target::parts;
pub(crate) use temporaries::is_flag;

use crate::code::Line;
use crate::layout::Layout;
use crate::scope::{ScopeId, Scopes};
use crate::{Options, Rule, RuleSet, Version, Warning};
use bumpalo::Bump;
use ruff_text_size::{Ranged, TextRange, TextSize};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cell::Cell;

pub(crate) struct Lowerer<'a> {
    pub arena: &'a Bump,
    pub layout: &'a Layout<'a>,
    pub scopes: &'a Scopes<'a>,
    pub options: &'a Options,
    /// The selected rules, less any that are suspended here.
    rules: RuleSet,
    runtime: &'a str,
    /// The names to which an earlier rewrite of this source bound its runtime.
    earlier_runtimes: Vec<&'a str>,
    /// How many generated brackets may nest in one expression.
    depth_limit: u8,
    /// Where the selected sugar may be. `None` if that is anywhere.
    telltales: Option<Vec<TextSize>>,

    pub place: frame::Place<'a>,
    pub frame: frame::Frame<'a>,
    pub names: names::Names<'a>,
    operands: operands::Operands<'a>,
    temporaries: temporaries::Temporaries<'a>,
    /// The blocks that are open, one after the other.
    lines: Vec<Line<'a>>,
    counts: Cell<Counts>,
    warnings: Vec<Warning>,

    /// Constructs that turned out to need statements, so that they cannot stay as written.
    forced: FxHashSet<TextRange>,
    /// For each scope that looks at its own variables, the names that it must not see.
    hidden: FxHashMap<ScopeId, Vec<&'a str>>,
}

type RuleFilter = fn(Rule) -> bool;

/// What has been generated so far.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Counts {
    pub nodes: usize,
    pub runtime_uses: usize,
    pub strings: usize,
}

/// The rule that generates a piece of code, and the source that the piece stands for.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Origin {
    pub rule: Rule,
    pub range: TextRange,
    pub within: Option<(Rule, TextRange)>,
}

impl Rule {
    pub(crate) fn at(self, node: impl Ranged) -> Origin {
        Origin { rule: self, range: node.range(), within: None }
    }
}

impl Origin {
    /// Marks an operation as one part of a larger construct.
    pub fn within(self, whole: Origin) -> Self {
        Self { within: Some((whole.rule, whole.range)), ..self }
    }
}

impl Lowerer<'_> {
    pub fn on(&self, rule: Rule) -> bool {
        self.rules.contains(rule)
    }

    pub fn targets(&self, least: Version) -> bool {
        self.options.target >= least
    }

    pub fn counts(&self) -> Counts {
        self.counts.get()
    }

    pub fn warn(&mut self, at: Origin, why: &str) {
        self.warnings.push(Warning {
            rule: Some(at.rule),
            message: format!("left as written: {why}"),
            range: at.range.into(),
        });
    }

    /// Lowers with only those of the current rules that `keep` accepts.
    pub fn with_rules<T>(&mut self, keep: RuleFilter, lower: impl FnOnce(&mut Self) -> T) -> T {
        let all = self.rules;
        self.rules = all.iter().filter(|rule| keep(*rule)).collect();
        // What a suspended rule forced can stay as written now.
        let forced = std::mem::take(&mut self.forced);
        let result = lower(self);
        (self.rules, self.forced) = (all, forced);
        result
    }
}
