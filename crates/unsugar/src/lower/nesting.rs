//! Keeps the output within CPython's limits on nested blocks and indentation.

use super::{FrameKind, Lowerer, RuleFilter};
use crate::Rule;
use crate::code::{ClauseKind, Code, Line, MAX_BLOCKS, Nesting};
use ruff_python_ast::Stmt;
use ruff_text_size::{Ranged, TextRange};

const MAX_INDENTS: u16 = 98;

/// The rules to go on with, each time that a statement comes out too deep, and the rule to name.
const RETREATS: [(RuleFilter, Rule); 3] = [
    (|rule| !matches!(rule, Rule::For | Rule::With | Rule::ExceptStar), Rule::For),
    (|rule| rule.group() == "operators", Rule::Boolean),
    (|_| false, Rule::Chain),
];

impl<'a> Lowerer<'a> {
    /// The statements that stand directly in a module, class or function.
    pub(super) fn outermost_suite(&mut self, body: &'a [Stmt]) {
        self.suite_of(body, Self::outermost_statement);
    }

    /// Lets the printer copy a compound statement whole. Its lines start at `start`, with a lead.
    fn mark_untouched(&mut self, stmt: &Stmt, start: usize) {
        if matches!(self.lines.last(), Some(Line::Clause(_))) {
            let lines = self.arena.alloc_slice_copy(&self.lines[start + 1..]);
            self.lines.truncate(start + 1);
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
        let snapshot = self.snapshot();
        let nesting = |this: &Self| Nesting::of(&this.lines[snapshot.lines..]);
        // Only from the module is the whole indentation known.
        let indents = if self.frame.kind == FrameKind::Module { MAX_INDENTS } else { u16::MAX };
        let mut limit = Nesting { indents, blocks: MAX_BLOCKS };
        self.statement(stmt);
        if self.counts().nodes == snapshot.counts.nodes {
            return self.mark_untouched(stmt, snapshot.lines);
        }
        let lowered = nesting(self);
        if lowered.fits(limit) {
            return;
        }
        // The source may be at the limit itself.
        self.restore(snapshot);
        self.with_rules(|_| false, |this| this.statement(stmt));
        let written = nesting(self);
        limit = Nesting {
            indents: limit.indents.max(written.indents),
            blocks: limit.blocks.max(written.blocks),
        };
        self.restore(snapshot);
        if lowered.fits(limit) {
            return self.statement(stmt);
        }
        for (keep, rule) in RETREATS {
            self.restore(snapshot);
            self.with_rules(keep, |this| this.statement(stmt));
            if nesting(self).fits(limit) {
                let rule = self.rules.iter().find(|rule| !keep(*rule)).unwrap_or(rule);
                let line = self.layout.line(stmt.start()).code;
                return self.warn(
                    rule.at(line),
                    "parts of this statement, whose rewrite would nest deeper than CPython allows",
                );
            }
        }
    }
}
