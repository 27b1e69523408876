//! Refuses input that is too large or too deep, and finds the stack that the rest needs.

use crate::Error;
use crate::layout::bracket_change;
use ruff_python_ast::token::TokenKind;
use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{Expr, ModModule, Pattern, Stmt};
use ruff_python_parser::{Mode, lexer};
use ruff_text_size::{Ranged, TextRange};

/// The largest source that is accepted, in bytes.
pub const MAX_SOURCE_BYTES: usize = 32 << 20;

/// The deepest syntax tree that is accepted. A sum of `n` terms is `n` deep.
pub const MAX_DEPTH: usize = 60_000;

/// No CPython compiles more lambdas than this inside one another.
const MAX_LAMBDAS: usize = 3_000;

/// More operators than this in one expression are refused unparsed: the parser recurses too.
const MAX_OPERATORS: usize = 8 * MAX_DEPTH;

/// A tree that cannot be deeper than this is not worth measuring.
const SHALLOW: usize = 300;

const BASE_STACK: usize = 128 << 10;
pub(crate) const STACK_TO_DROP_A_LEVEL: usize = 512;
pub(crate) const STACK_TO_LOWER_A_LEVEL: usize =
    if cfg!(debug_assertions) { 16 << 10 } else { 4 << 10 };

/// Runs `work` with at least `bytes` of stack. Pages that it does not touch cost nothing.
pub(crate) fn with_stack<T>(bytes: usize, work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(BASE_STACK + bytes, 2 * BASE_STACK + bytes, work)
}

fn too_deep(range: TextRange) -> Error {
    Error::limit(format!("nested more than {MAX_DEPTH} levels deep"), range)
}

pub(crate) fn check_size(source: &str) -> Result<(), Error> {
    if source.len() > MAX_SOURCE_BYTES {
        let message = format!("larger than the limit of {} MB", MAX_SOURCE_BYTES >> 20);
        return Err(Error::limit(message, TextRange::default()));
    }
    if source.len() > MAX_OPERATORS && has_runaway_expression(source) {
        return Err(too_deep(TextRange::default()));
    }
    Ok(())
}

fn has_runaway_expression(source: &str) -> bool {
    let mut lexer = lexer::lex(source, Mode::Module);
    // The count at each open bracket, to which a comma goes back.
    let mut floors = vec![0];
    let mut operators = 0;
    while operators <= MAX_OPERATORS {
        match lexer.next_token() {
            TokenKind::EndOfFile => return false,
            TokenKind::Newline | TokenKind::Semi => (floors, operators) = (vec![0], 0),
            TokenKind::Comma => operators = floors.last().copied().unwrap_or_default(),
            // These make flat lists, not nesting.
            TokenKind::And | TokenKind::Or => {
                operators = floors.last().copied().unwrap_or_default()
            }
            TokenKind::Lambda | TokenKind::Else => {
                // What follows nests inside these, commas and all.
                operators += 1;
                if let Some(floor) = floors.last_mut() {
                    *floor += 1;
                }
            }
            kind if bracket_change(kind) > 0 => {
                operators += 1;
                floors.push(operators);
            }
            kind if bracket_change(kind) < 0 => operators = floors.pop().unwrap_or_default(),
            kind if kind.is_operator() || kind.is_non_soft_keyword() => operators += 1,
            _ => {}
        }
    }
    true
}

/// At least the depth of the tree, which is no more than `bound`.
pub(crate) fn depth(module: &ModModule, bound: usize) -> Result<usize, Error> {
    if bound <= SHALLOW {
        return Ok(bound);
    }
    let mut gauge = Gauge::default();
    gauge.visit_body(&module.body);
    gauge.overflow.map_or(Ok(gauge.deepest), Err)
}

#[derive(Default)]
struct Gauge {
    depth: usize,
    deepest: usize,
    lambdas: usize,
    overflow: Option<Error>,
}

impl Gauge {
    fn descend(&mut self, range: TextRange, walk: impl FnOnce(&mut Self)) {
        let start = TextRange::empty(range.start());
        if self.depth == MAX_DEPTH {
            self.overflow.get_or_insert_with(|| too_deep(start));
        } else if self.lambdas > MAX_LAMBDAS {
            let message = || format!("lambdas nested more than {MAX_LAMBDAS} deep");
            self.overflow.get_or_insert_with(|| Error::limit(message(), start));
        }
        if self.overflow.is_some() {
            return;
        }
        self.depth += 1;
        self.deepest = self.deepest.max(self.depth);
        stacker::maybe_grow(BASE_STACK / 2, 8 * BASE_STACK, || walk(self));
        self.depth -= 1;
    }
}

impl Visitor<'_> for Gauge {
    fn visit_stmt(&mut self, stmt: &Stmt) {
        self.descend(stmt.range(), |gauge| visitor::walk_stmt(gauge, stmt));
    }

    fn visit_expr(&mut self, expr: &Expr) {
        self.lambdas += usize::from(expr.is_lambda_expr());
        self.descend(expr.range(), |gauge| visitor::walk_expr(gauge, expr));
        self.lambdas -= usize::from(expr.is_lambda_expr());
    }

    fn visit_pattern(&mut self, pattern: &Pattern) {
        self.descend(pattern.range(), |gauge| visitor::walk_pattern(gauge, pattern));
    }
}
