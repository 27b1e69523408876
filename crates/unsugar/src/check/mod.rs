//! Rejects what CPython's compiler rejects although it parses, apart from errors of scope.
//!
//! One traversal, with CPython's messages. A rule that a later CPython relaxed is not enforced,
//! since the source may be newer than the target; one that a later CPython added waits for it.

mod expressions;
mod patterns;

mod statements;
mod text;
mod units;

pub(crate) use text::MOST_BRACKETS;

use crate::{Error, Options, prologue};
use ruff_python_ast::token::{Token, TokenKind};
use ruff_python_ast::visitor::Visitor;
use ruff_python_ast::{Expr, Identifier, InterpolatedStringElement, ModModule, Stmt};
use ruff_python_parser::{ParseError, ParseErrorType, Parsed, parse_module};
use ruff_text_size::{Ranged, TextRange};
use units::Unit;

pub(crate) fn check(
    parsed: &Parsed<ModModule>,
    source: &str,
    options: &Options,
) -> Result<(), Error> {
    text::check_text(source, parsed.tokens())?;
    let module = parsed.syntax();
    let mut checker = Checker {
        options,
        unit: Unit::default(),
        postponed_annotations: prologue::postpones_annotations(module),
        never_compiled: false,
        error: None,
    };
    prologue::future_imports(module).for_each(|import| checker.future_import(import));
    checker.visit_body(&module.body[prologue::length(module)..]);
    checker.error.map_or(Ok(()), Err)
}

/// The parser's first error. It takes a `match` after a semicolon for the start of a statement,
/// reports that, and then rightly reads it as a name. It reports one error for a place, so that
/// statement is parsed again by itself.
pub(crate) fn parse_error(parsed: &Parsed<ModModule>, source: &str) -> Option<Error> {
    parsed.errors().iter().find_map(|ParseError { error, location }| {
        let start = location.start();
        let is_match =
            |tokens: &&[Token]| tokens.first().is_some_and(|it| it.kind() == TokenKind::Name);
        let is_spurious = *error == ParseErrorType::SimpleAndCompoundStatementOnSameLine;
        let Some(tokens) = is_spurious.then(|| parsed.tokens().after(start)).filter(is_match)
        else {
            return Some(Error::syntax(error.to_string(), *location));
        };
        let end =
            tokens.iter().find(|it| matches!(it.kind(), TokenKind::Semi | TokenKind::Newline))?;
        let alone = parse_module(&source[TextRange::new(start, end.start())]).err()?;
        Some(Error::syntax(alone.error.to_string(), alone.location + start))
    })
}

struct Checker<'a> {
    options: &'a Options,
    unit: Unit,
    /// `from __future__ import annotations`
    postponed_annotations: bool,
    /// Inside an annotation for which CPython generates no code, and so finds fewer errors.
    never_compiled: bool,
    error: Option<Error>,
}

impl Checker<'_> {
    /// An error that CPython finds before it generates code.
    #[cold]
    fn reject(&mut self, at: impl Ranged, message: impl Into<String>) {
        self.error.get_or_insert_with(|| Error::syntax(message, at.range()));
    }

    /// An error that CPython finds while it generates code.
    #[cold]
    fn reject_code(&mut self, at: impl Ranged, message: impl Into<String>) {
        if !self.never_compiled {
            self.reject(at, message);
        }
    }

    fn check_assignable(&mut self, name: &Identifier) {
        if name.as_str() == "__debug__" {
            self.reject_code(name, "cannot assign to __debug__");
        }
    }
}

impl<'a> Visitor<'a> for Checker<'a> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        self.statement(statement);
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        self.expression(expression);
    }

    fn visit_interpolated_string_element(&mut self, part: &'a InterpolatedStringElement) {
        self.string_part(part, 0);
    }
}
