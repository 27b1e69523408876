//! Rejects what CPython's compiler rejects although it parses.
//!
//! One traversal, with CPython's messages. A rule that a later CPython relaxed is not enforced,
//! since the source may be newer than the target; one that a later CPython added waits for it.

mod expressions;
mod patterns;
mod scopes;
mod statements;
mod text;

pub(crate) use text::MOST_BRACKETS;

use crate::{Error, Options, Version};
use ruff_python_ast::visitor::Visitor;
use ruff_python_ast::{Expr, Identifier, InterpolatedStringElement, ModModule, Stmt};
use ruff_python_parser::Parsed;
use ruff_text_size::Ranged;
use scopes::{Kind, Scope};

/// From this version, annotations are evaluated on demand, in a scope of their own.
pub(crate) const LAZY_ANNOTATIONS: Version = Version(14);

pub(crate) fn check(
    parsed: &Parsed<ModModule>,
    source: &str,
    options: &Options,
) -> Result<(), Error> {
    text::check_text(source, parsed.tokens())?;
    let mut checker = Checker {
        options,
        scope: Scope::new(Kind::Module),
        outer: Vec::new(),
        postponed_annotations: false,
        never_compiled: false,
        error: None,
    };
    let body = checker.future_imports(&parsed.syntax().body);
    checker.visit_body(body);
    checker.leave_module();
    checker.error.map_or(Ok(()), Err)
}

struct Checker<'a> {
    options: &'a Options,
    scope: Scope<'a>,
    /// The scopes around `scope`, outermost first.
    outer: Vec<Scope<'a>>,
    /// `from __future__ import annotations`
    postponed_annotations: bool,
    /// Inside an annotation for which CPython generates no code, and so finds fewer errors.
    never_compiled: bool,
    error: Option<Error>,
}

impl Checker<'_> {
    /// An error that CPython finds while it analyses scopes.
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
