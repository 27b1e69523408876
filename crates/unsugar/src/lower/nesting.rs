//! Keeps the output within CPython's limits on nested blocks and indentation.

use super::{FrameKind, Lowerer};
use crate::code::{ClauseKind, Code, Line, MAX_BLOCKS, Nesting};
use crate::rule::Group;
use crate::{Rule, RuleSet};
use ruff_python_ast::Stmt;
use ruff_text_size::{Ranged, TextRange};

pub(crate) const MAX_INDENTS: u16 = 98;

/// The rules to go on with, each time that a statement comes out too deep.
fn shallower_rules() -> [RuleSet; 3] {
    let every = RuleSet::of(Rule::ALL.iter().copied());
    let adding_blocks = RuleSet::of([Rule::For, Rule::With, Rule::ExceptStar]);
    [
        every.without(RuleSet::of([Rule::If])),
        every.without(adding_blocks).without(Group::Minimal.rules()),
        Group::Operators.rules(),
    ]
}

impl<'a> Lowerer<'a> {
    /// The statements that stand directly in a module, class or function.
    pub fn outermost_suite(&mut self, body: &'a [Stmt]) {
        self.frame.first = body.first().map(Ranged::start);
        match self.would_show_temporaries() {
            true => self.suite_of(body, Self::observed_statement),
            false => self.suite_of(body, Self::outermost_statement),
        }
    }

    fn observed_statement(&mut self, stmt: &'a Stmt) {
        if let Some(rule) = self.without_temporaries(|this| this.outermost_statement(stmt)) {
            let why = "parts of this statement, whose temporaries would show among the variables";
            self.warn(rule.at(self.layout.line(stmt.start()).code), why);
        }
    }

    /// Lets the printer copy a compound statement whole. Its lines start at `start`, with a lead.
    fn mark_untouched(&mut self, stmt: &Stmt, start: usize) {
        if matches!(self.output.lines.last(), Some(Line::Clause(_))) {
            let lines = self.arena.alloc_slice_copy(&self.output.lines[start + 1..]);
            self.output.lines.truncate(start + 1);
            self.push_untouched(stmt, lines);
        }
    }

    /// The printer needs `lines` only if the statement's indentation changes.
    pub(super) fn push_untouched(&mut self, stmt: &Stmt, lines: &'a [Line<'a>]) {
        let end = self.layout.line(stmt.end()).code.end();
        self.push_clause(
            ClauseKind::Untouched,
            Code::source(TextRange::new(stmt.start(), end)),
            Some(end),
            lines,
        );
    }

    fn outermost_statement(&mut self, stmt: &'a Stmt) {
        if self.pass_over(stmt) {
            return;
        }
        let (start, nodes) = (self.output.lines.len(), self.counts().nodes);
        // Only from the module is the whole indentation known.
        let indents = if self.frame.kind == FrameKind::Module { MAX_INDENTS } else { u16::MAX };
        let limit = Nesting { indents, blocks: MAX_BLOCKS };
        let fits = |this: &mut Self| {
            this.restructured(|this| this.statement(stmt));
            let nesting = Nesting::of(&this.output.lines[start..]);
            // The source may be at the limit itself.
            this.counts().nodes == nodes
                || nesting.fits(limit)
                || nesting.fits(limit.max(this.nesting_as_written(stmt)))
        };
        if let Some(rule) = self.retreat(shallower_rules, fits) {
            let why =
                "parts of this statement, whose rewrite would nest deeper than CPython allows";
            self.warn(rule.at(self.layout.line(stmt.start()).code), why);
        } else if self.counts().nodes == nodes {
            self.mark_untouched(stmt, start);
        }
    }

    fn nesting_as_written(&mut self, stmt: &'a Stmt) -> Nesting {
        let mut nesting = Nesting::default();
        self.tentatively(|this| {
            let (lines, ()) =
                this.detached(|this| this.with_rules(RuleSet::NONE, |this| this.statement(stmt)));
            nesting = Nesting::of(lines);
            None::<()>
        });
        nesting
    }
}
