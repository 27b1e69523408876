//! Syntax that an older parser takes with other punctuation.
//!
//! | Before | After |
//! |---|---|
//! | `except A, B:` | `except (A, B):` |
//! | `for x in *a, *b:` | `for x in (*a, *b):` |
//! | `a[x := 1]` | `a[(x := 1)]` |
//! | `with (a as b, c as d):` | `with a as b, c as d:` |
//! | `@buttons[0].clicked` | `@_op.decorator(buttons[0].clicked)` |

use super::walk::Porter;
use crate::layout::{bracket_change, spans_lines};
use crate::target::Syntax;
use ruff_python_ast::token::TokenKind;
use ruff_python_ast::visitor::Visitor;
use ruff_python_ast::{Decorator, Expr, StmtWith};
use ruff_text_size::{Ranged, TextRange};

impl<'a> Porter<'a> {
    pub fn parenthesized_if_bare(&mut self, expr: &'a Expr) {
        use Syntax::{BareExceptTypes, BareStars, BareWalrus, WalrusInIndex};
        let kinds = match expr {
            Expr::Named(_) => &[BareWalrus, WalrusInIndex][..],
            Expr::Tuple(_) => &[BareStars, BareExceptTypes],
            _ => &[],
        };
        match kinds.iter().any(|kind| self.has_gap(*kind, expr)) {
            true => self.wrap(expr, ["(", ")"], |this| this.bare_expr(expr)),
            false => self.bare_expr(expr),
        }
    }

    pub fn decorators(&mut self, decorators: &'a [Decorator]) {
        for decorator in decorators {
            let walk = |this: &mut Self| this.visit_expr(&decorator.expression);
            if self.has_gap(Syntax::AnyDecorator, decorator) {
                let call = self.helper("decorator") + "(";
                self.wrap(decorator.range.add_start(1.into()), [&call, ")"], walk);
            } else {
                walk(self);
            }
        }
    }

    pub fn parenthesized_with(&mut self, with: &'a StmtWith) {
        let header = self.layout.header(&with.body);
        let tokens = self
            .layout
            .tokens_in(header)
            .iter()
            .filter(|it| !it.kind().is_trivia() && !it.range().is_empty());
        let tokens = Vec::from_iter(tokens.skip(usize::from(with.is_async)));
        let [keyword, _, items @ .., _, colon] = &tokens[..] else { return };
        let items = items
            .split_last()
            .filter(|(last, _)| last.kind() == TokenKind::Comma)
            .map_or(items, |(_, rest)| rest);
        self.edits.replace(TextRange::new(keyword.end(), items[0].start()), " ");
        with.items.iter().for_each(|item| self.visit_with_item(item));
        let mut depth = 0;
        for pair in items.windows(2) {
            depth += bracket_change(pair[0].kind());
            let gap = TextRange::new(pair[0].end(), pair[1].start());
            // The tokens of an f-string's text leave no gap.
            if depth == 0 && spans_lines(self.text(gap)) {
                let indent = self.text(gap).rsplit(['\n', '\r']).next().unwrap_or_default();
                self.edits.replace(gap, format!(" \\{}{indent}", self.layout.newline));
            }
        }
        self.edits.replace(TextRange::new(items[items.len() - 1].end(), colon.start()), "");
        self.visit_body(&with.body);
    }
}
