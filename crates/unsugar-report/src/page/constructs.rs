//! Which piece of the source a reader would say that generated code stands for.
//!
//! The source map is made for tracebacks, and so gives a loop's iterable for all that the loop and
//! its `else` became. A reader points at `for` or at `else`.

use crate::syntax::holds;
use ruff_python_ast::token::{TokenKind, Tokens};
use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{Decorator, Expr, PySourceType, Stmt};
use ruff_python_parser::parse_unchecked_source;
use ruff_text_size::{Ranged, TextRange, TextSize};
use rustc_hash::FxHashMap;
use std::ops::Range;
use unsugar::Rule;

/// What a rule makes of the source within `holds` is shown for each of `shown`.
struct Construct {
    holds: Range<usize>,
    shown: Vec<Range<usize>>,
}

pub(super) struct Constructs(FxHashMap<Rule, Vec<Construct>>);

impl Constructs {
    pub fn of(source: &str) -> Self {
        let parsed = parse_unchecked_source(source, PySourceType::Python);
        let mut finder = Finder { tokens: parsed.tokens(), found: Self(FxHashMap::default()) };
        finder.visit_body(parsed.suite());
        finder.found
    }

    /// The pieces to show for what `rule` made of `original`, the likeliest first.
    pub fn shown_for(&self, rule: Rule, original: &Range<usize>) -> Option<&[Range<usize>]> {
        let around = self.0.get(&rule)?.iter().filter(|it| holds(&it.holds, original));
        around.min_by_key(|it| it.holds.len()).map(|it| &*it.shown)
    }
}

struct Finder<'a> {
    tokens: &'a Tokens,
    found: Constructs,
}

impl Finder<'_> {
    fn add(&mut self, rule: Rule, holds: TextRange, shown: &[TextRange]) {
        let shown = shown.iter().map(|&range| range.into()).collect();
        self.found.0.entry(rule).or_default().push(Construct { holds: holds.into(), shown });
    }

    fn last_before(&self, kind: TokenKind, node: &impl Ranged) -> TextRange {
        let token = self.tokens.before(node.start()).iter().rfind(|it| it.kind() == kind);
        token.map_or(node.range(), Ranged::range)
    }

    /// From `start` to the colon before `body`.
    fn header(&self, start: TextSize, body: &[impl Ranged]) -> TextRange {
        let colon = body.first().map(|first| self.last_before(TokenKind::Colon, first));
        TextRange::new(start, colon.map_or(start, |colon| colon.end().max(start)))
    }

    fn else_header(&self, orelse: &[Stmt]) -> Option<TextRange> {
        Some(self.header(self.last_before(TokenKind::Else, orelse.first()?).start(), orelse))
    }

    /// A `while` or a `try` is rewritten for the sake of its `else`.
    fn add_with_else(&mut self, statement: &Stmt, body: &[Stmt], orelse: &[Stmt]) {
        let header = self.header(statement.start(), body);
        if let Some(orelse) = self.else_header(orelse) {
            self.add(Rule::ElseClause, header, &[orelse, header]);
        }
    }
}

impl Visitor<'_> for Finder<'_> {
    fn visit_stmt(&mut self, statement: &Stmt) {
        match statement {
            Stmt::For(it) => {
                let header = self.header(it.start(), &it.body);
                self.add(Rule::For, header, &[header]);
                if let Some(orelse) = self.else_header(&it.orelse) {
                    self.add(Rule::ElseClause, header, &[orelse]);
                }
            }
            Stmt::While(it) => self.add_with_else(statement, &it.body, &it.orelse),
            Stmt::Try(it) => self.add_with_else(statement, &it.body, &it.orelse),
            Stmt::With(it) => {
                let header = self.header(it.start(), &it.body);
                self.add(Rule::With, header, &[header]);
            }
            Stmt::Match(it) => {
                for case in &it.cases {
                    let header = self.header(case.start(), &case.body);
                    self.add(Rule::Match, header, &[header, self.header(it.start(), &it.cases)]);
                }
            }
            _ => {}
        }
        visitor::walk_stmt(self, statement);
    }

    fn visit_decorator(&mut self, decorator: &Decorator) {
        self.add(Rule::Decorator, decorator.range, &[decorator.range]);
        visitor::walk_decorator(self, decorator);
    }

    fn visit_expr(&mut self, expression: &Expr) {
        let rule = match expression {
            Expr::If(_) => Some(Rule::Conditional),
            Expr::BoolOp(_) => Some(Rule::Boolean),
            Expr::ListComp(_) | Expr::SetComp(_) | Expr::DictComp(_) | Expr::Generator(_) => {
                Some(Rule::Comprehension)
            }
            _ => None,
        };
        if let Some(rule) = rule {
            self.add(rule, expression.range(), &[expression.range()]);
        }
        // A long sum is as deep as it is long.
        stacker::maybe_grow(64 << 10, 1 << 20, || visitor::walk_expr(self, expression));
    }
}
