//! `for x in xs`, whether it opens a statement or is a clause of a comprehension.

use crate::Rule;
use crate::code::Code;
use crate::lower::{Lowerer, Origin, Place};
use ruff_python_ast::{Comprehension, Expr, Stmt, StmtFor};
use ruff_text_size::TextRange;

#[derive(Clone, Copy)]
pub(in crate::rules) struct Head<'a> {
    pub at: Origin,
    pub is_async: bool,
    pub(super) target: &'a Expr,
    pub(super) iterable: &'a Expr,
    /// Whether its `break` and `continue` are to become flags.
    pub(super) loses_jumps: bool,
    position: Position<'a>,
}

#[derive(Clone, Copy)]
enum Position<'a> {
    Statement {
        header: TextRange,
        orelse: &'a [Stmt],
    },
    /// Its iterable is evaluated outside the comprehension.
    FirstClause {
        outside: Place<'a>,
    },
    LaterClause,
}

impl<'a> Head<'a> {
    pub fn first_clause(clause: &'a Comprehension, outside: Place<'a>) -> Self {
        Self { position: Position::FirstClause { outside }, ..Self::later_clause(clause) }
    }

    pub fn later_clause(clause: &'a Comprehension) -> Self {
        let Comprehension { is_async, target, iter, .. } = clause;
        let at = Rule::Comprehension.at(iter);
        Self {
            at,
            is_async: *is_async,
            target,
            iterable: iter,
            loses_jumps: false,
            position: Position::LaterClause,
        }
    }

    pub(super) fn header(self) -> Option<TextRange> {
        match self.position {
            Position::Statement { header, .. } => Some(header),
            _ => None,
        }
    }

    pub(super) fn orelse(self) -> &'a [Stmt] {
        match self.position {
            Position::Statement { orelse, .. } => orelse,
            _ => &[],
        }
    }
}

impl<'a> Lowerer<'a> {
    /// The role of the temporary that holds the loop's cursor.
    pub(in crate::rules) fn cursor_role(&self, head: Head<'a>) -> &'static str {
        if head.is_async || self.is_plain() { "iterator" } else { "loop" }
    }

    pub(super) fn head_of(&self, stmt: &'a StmtFor) -> Head<'a> {
        let header = self.layout.header(&stmt.body);
        Head {
            at: self.blame(Rule::For, header, &stmt.iter).within(Rule::For.at(header)),
            is_async: stmt.is_async,
            target: &stmt.target,
            iterable: &stmt.iter,
            loses_jumps: self.may_lose_jumps(&stmt.body),
            position: Position::Statement { header, orelse: &stmt.orelse },
        }
    }

    /// `can_stay` says whether it will still stand after a `for`'s `in`.
    pub(in crate::rules) fn iterable_of(&mut self, head: Head<'a>, can_stay: bool) -> Code<'a> {
        match head.position {
            Position::FirstClause { outside } => {
                self.in_place_of(outside, |this| this.first_iterable(head.iterable, can_stay))
            }
            _ => self.iterable(head.iterable, can_stay),
        }
    }
}
