//! Lowers a module in one traversal, with the services that every rule shares.
//!
//! Lowering an expression emits the statements that must run first, and returns what remains.

mod branches;
mod build;
mod call;
mod clauses;
mod condition;
mod constant;
mod debugging;
mod definition;
mod expression;
mod flow;
mod frame;
mod globals;
mod library;
mod module;
mod names;
mod nesting;
mod operands;
mod output;
mod plain;
mod runtime;
mod selection;
mod skipping;
mod statement;
mod storage;
mod sugar;
mod target;
mod temporaries;
mod try_statement;

pub(crate) use branches::Header;
pub(crate) use build::edit;
pub(crate) use clauses::Opening;
pub(crate) use condition::{Leaf, short_circuits};
pub(crate) use constant::{is_constant, is_literal};
pub(crate) use definition::{ClassArguments, defaults};
pub(crate) use expression::Sink;
pub(crate) use flow::{Deferral, Jumps, clauses};
pub(crate) use frame::{FrameKind, Place};
pub(crate) use library::is_standard;
pub(crate) use module::{Lowered, lower};
pub(crate) use nesting::MAX_INDENTS;
pub(crate) use operands::Mark;
pub(crate) use storage::{Namespace, own_statements};
pub(crate) use target::{Receiver, parts};
pub(crate) use temporaries::{Flag, Temporary};

use crate::layout::Layout;
use crate::scope::Scopes;
use crate::{Options, Reader, Rule, Version};
use bumpalo::Bump;
use ruff_python_ast::{Expr, Stmt};
use ruff_text_size::{Ranged, TextRange};

/// From here, an error of an iterator or a context manager points at its expression.
const ERRORS_AT_EXPRESSION: Version = Version(13);

pub(crate) struct Lowerer<'a> {
    // These stay the same throughout.
    pub arena: &'a Bump,
    pub layout: &'a Layout<'a>,
    pub scopes: &'a Scopes<'a>,
    pub options: &'a Options,
    pub runtime: runtime::Runtime<'a>,
    pub library: library::Library<'a>,
    /// The statements of the module.
    pub module: &'a [Stmt],
    reader: Reader,
    sugar_tokens: skipping::SugarTokens,

    // Each of these is the state of the service of that name.
    pub place: frame::Place<'a>,
    pub frame: frame::Frame<'a>,
    pub names: names::Names<'a>,
    constants: constant::Constants,
    selection: selection::Selection,
    operands: operands::Operands<'a>,
    temporaries: temporaries::Temporaries<'a>,
    output: output::Output<'a>,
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
    pub fn targets(&self, least: Version) -> bool {
        self.options.target >= least
    }

    /// Where a traceback points if the protocol of `expr`, which stands in `header`, fails.
    pub fn blame(&self, rule: Rule, header: TextRange, expr: &Expr) -> Origin {
        rule.at(if self.targets(ERRORS_AT_EXPRESSION) { expr.range() } else { header })
    }
}
