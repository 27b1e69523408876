//! Finds each use of [`Syntax`] that the target lacks.

use super::Syntax;
use crate::Version;
use crate::layout::{Layout, spans_lines};
use ruff_python_ast::helpers::any_over_expr;
use ruff_python_ast::token::TokenKind;
use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{self as ast, AnyStringFlags, Expr, ModModule, Stmt, StringFlags};
use ruff_text_size::{Ranged, TextRange, TextSize};
use std::mem;

/// The parser of Python 3.8 has a stack of fixed size. This many fit in a module's own statement.
const MOST_BRACKETS_IN_3_8: i32 = 98;

/// Its first releases fail on `f"{x:{y=}}"`, which those before and after take.
const BROKE_DEBUG_IN_SPEC: Version = Version(12);

#[derive(Debug, Clone, Copy)]
pub(crate) struct Gap {
    pub syntax: Syntax,
    /// What to point at.
    pub range: TextRange,
    /// The construct that has to change.
    pub whole: TextRange,
}

/// In the order of the source.
pub(crate) fn gaps(module: &ModModule, layout: &Layout<'_>, target: Version) -> Vec<Gap> {
    let mut finder = Finder {
        layout,
        target,
        gaps: Vec::new(),
        in_class: false,
        mangles: false,
        generic_in_class: None,
        awaits: Awaits::default(),
    };
    if layout.deepest_bracket > MOST_BRACKETS_IN_3_8 {
        let mut depth = 0;
        let too_deep = layout.tokens.iter().find(|token| {
            depth += crate::layout::bracket_change(token.kind());
            depth > MOST_BRACKETS_IN_3_8
        });
        too_deep.into_iter().for_each(|token| finder.note(Syntax::DeepBrackets, token));
    }
    if target < Syntax::ContinuedBlankLine.since() {
        finder.continued_blank_lines();
    }
    finder.visit_body(&module.body);
    finder.gaps.sort_by_key(|gap| gap.range.start());
    finder.gaps
}

struct Finder<'a> {
    layout: &'a Layout<'a>,
    target: Version,
    gaps: Vec<Gap>,
    in_class: bool,
    /// Inside a class, at any depth.
    mangles: bool,

    /// The statement in a class whose type parameters, bases, annotations or value the walk is in.
    generic_in_class: Option<TextRange>,
    awaits: Awaits,
}

/// Why the innermost comprehension is asynchronous.
#[derive(Default, Clone, Copy)]
struct Awaits {
    itself: bool,
    in_inner_comprehension: bool,
}

impl Finder<'_> {
    fn note(&mut self, syntax: Syntax, node: impl Ranged) {
        self.note_in(syntax, node.range(), node.range());
    }

    fn note_in(&mut self, syntax: Syntax, range: TextRange, whole: TextRange) {
        if self.target < syntax.since() {
            self.gaps.push(Gap { syntax, range, whole });
        }
    }

    fn bare_walrus(&mut self, syntax: Syntax, expr: &Expr) {
        if expr.is_named_expr() && self.layout.parentheses(expr.range()).is_none() {
            self.note(syntax, expr);
        }
    }

    fn bare_stars(&mut self, syntax: Syntax, expr: &Expr) {
        if bare_tuple(expr).is_some_and(|tuple| tuple.iter().any(Expr::is_starred_expr)) {
            self.note(syntax, expr);
        }
    }

    /// Runs `visit` on the part of `stmt` that sees its type parameters.
    fn generic(
        &mut self,
        stmt: &Stmt,
        parameters: Option<&ast::TypeParams>,
        visit: impl FnOnce(&mut Self),
    ) {
        let has_scope = parameters.is_some() || stmt.is_type_alias_stmt();
        self.generic_in_class = (self.in_class && has_scope).then(|| stmt.range());
        if let Some(parameters) = parameters {
            if !stmt.is_type_alias_stmt() {
                self.note_in(Syntax::TypeParameters, parameters.range, stmt.range());
            }
            for default in parameters.iter().filter_map(ast::TypeParam::default) {
                self.note_in(Syntax::TypeParameterDefault, default.range(), stmt.range());
            }
            self.visit_type_params(parameters);
        }
        visit(self);
        self.generic_in_class = None;
    }

    fn definition_body(&mut self, body: &[Stmt], is_class: bool) {
        let outer = (self.in_class, self.mangles);
        (self.in_class, self.mangles) = (is_class, is_class || self.mangles);
        self.visit_body(body);
        (self.in_class, self.mangles) = outer;
    }

    fn function(&mut self, stmt: &Stmt, def: &ast::StmtFunctionDef) {
        self.decorators(&def.decorator_list);
        crate::lower::defaults(&def.parameters).for_each(|default| self.visit_expr(default));
        self.generic(stmt, def.type_params.as_deref(), |this| {
            let annotations = def.parameters.iter().filter_map(|parameter| parameter.annotation());
            for annotation in annotations.chain(def.returns.as_deref()) {
                if annotation.is_starred_expr() {
                    this.note(Syntax::StarAnnotation, annotation);
                }
                this.visit_expr(annotation);
            }
        });
        self.definition_body(&def.body, false);
    }

    fn decorators(&mut self, decorators: &[ast::Decorator]) {
        for ast::Decorator { expression, range, .. } in decorators {
            let name = expression.as_call_expr().map_or(expression, |call| &*call.func);
            let root = std::iter::successors(Some(name), |name| {
                name.as_attribute_expr().map(|attribute| &*attribute.value)
            });
            let is_dotted = root.last().is_some_and(|root| {
                let before = &self.layout.source[TextRange::new(range.start(), root.start())];
                root.is_name_expr() && !before.contains('(')
            });
            if !is_dotted {
                self.note(Syntax::AnyDecorator, range);
            }
            self.visit_expr(expression);
        }
    }

    fn with_statement(&mut self, with: &ast::StmtWith) {
        let header = self.layout.header(&with.body);
        let before = TextRange::new(header.start(), with.items[0].start());
        let is_one_expression = matches!(&with.items[..], [only] if only.optional_vars.is_none())
            && !self
                .layout
                .has(TokenKind::Comma, TextRange::new(with.items[0].end(), header.end()));
        if self.layout.has(TokenKind::Lpar, before) && !is_one_expression {
            self.note_in(Syntax::ParenthesizedWith, header, with.range);
        }
    }

    fn try_statement(&mut self, stmt: &ast::StmtTry) {
        for ast::ExceptHandler::ExceptHandler(handler) in &stmt.handlers {
            if stmt.is_star {
                self.note_in(Syntax::StarHandler, self.layout.header(&handler.body), stmt.range);
            }
            if let Some(types) = handler.type_.as_deref().and_then(bare_tuple) {
                self.note(Syntax::BareExceptTypes, types);
            }
        }
    }

    fn comprehension(&mut self, expr: &Expr, clauses: &[ast::Comprehension], results: &[&Expr]) {
        self.visit_expr(&clauses[0].iter);
        let outer = mem::take(&mut self.awaits);
        for (index, clause) in clauses.iter().enumerate() {
            self.awaits.itself |= clause.is_async;
            let iterable = (index > 0).then_some(&clause.iter);
            let parts = [&clause.target].into_iter().chain(iterable).chain(&clause.ifs);
            parts.for_each(|part| self.visit_expr(part));
            if rebinds_operand(expr, &clause.target) {
                self.note(Syntax::WalrusOnLoopOperand, expr);
            }
        }
        if self.mangles && rebinds(expr, |name| name.starts_with("__") && !name.ends_with("__")) {
            self.note(Syntax::PrivateWalrus, expr);
        }
        results.iter().for_each(|result| self.visit_expr(result));
        let Awaits { itself, in_inner_comprehension } = mem::replace(&mut self.awaits, outer);
        if in_inner_comprehension && !itself {
            self.note(Syntax::NestedAsyncComprehension, expr);
        }
        self.awaits.in_inner_comprehension |=
            (itself || in_inner_comprehension) && !expr.is_generator_expr();
    }

    fn continued_blank_lines(&mut self) {
        use TokenKind::{Comment, Newline, NonLogicalNewline};
        let (mut depth, mut line_start) = (0, Some(TextSize::default()));
        for token in self.layout.tokens.iter() {
            depth += crate::layout::bracket_change(token.kind());
            let is_blank = depth == 0 && matches!(token.kind(), Comment | NonLogicalNewline);
            if let Some(start) = line_start.filter(|_| is_blank) {
                let before = TextRange::new(start, token.start());
                if self.layout.source[before].find('\\').is_some_and(|column| column > 0) {
                    self.note(Syntax::ContinuedBlankLine, before);
                }
            }
            line_start = matches!(token.kind(), Newline | NonLogicalNewline).then(|| token.end());
        }
    }

    /// The fields of an f-string that stand inside `depth` format specs.
    fn fields(
        &mut self,
        whole: TextRange,
        elements: &ast::InterpolatedStringElements,
        flags: AnyStringFlags,
        depth: usize,
    ) {
        for field in elements.interpolations() {
            let end = field.format_spec.as_deref().map_or(field.end(), Ranged::start);
            let code = TextRange::new(field.start(), end);
            let text = &self.layout.source[code];
            let before_mark = &self.layout.source[code.sub_end(TextSize::from(1))];
            let has_line_break = spans_lines(text) && !flags.is_triple_quoted();
            let has_space =
                field.conversion.to_char().is_some() && before_mark.ends_with(char::is_whitespace);
            let found = [
                (text.contains(flags.quote_str()), Syntax::QuoteInField),
                (text.contains('\\'), Syntax::BackslashInField),
                (self.layout.has(TokenKind::Comment, code), Syntax::CommentInField),
                (has_line_break, Syntax::LineBreakInField),
                (has_space, Syntax::SpaceAfterConversion),
                (depth > 1, Syntax::DeepFormatSpec),
                (
                    depth > 0 && field.debug_text.is_some() && self.target == BROKE_DEBUG_IN_SPEC,
                    Syntax::DebugFieldInSpec,
                ),
            ];
            if let Some((_, syntax)) = found.into_iter().find(|(is_found, _)| *is_found) {
                self.note_in(syntax, field.range, whole);
            }
            if let Some(spec) = &field.format_spec {
                self.fields(whole, &spec.elements, flags, depth + 1);
            }
        }
    }
}

fn bare_tuple(expr: &Expr) -> Option<&ast::ExprTuple> {
    expr.as_tuple_expr().filter(|tuple| !tuple.parenthesized)
}

/// Whether a `:=` in it binds a name that passes `test`.
fn rebinds(comprehension: &Expr, test: impl Fn(&str) -> bool) -> bool {
    any_over_expr(comprehension, |expr| {
        let target = expr.as_named_expr().and_then(|named| named.target.as_name_expr());
        target.is_some_and(|target| test(&target.id))
    })
}

/// As in `[(a := 1) for a.b in c]`.
fn rebinds_operand(comprehension: &Expr, target: &Expr) -> bool {
    any_over_expr(target, |part| {
        let operand = part.as_name_expr().filter(|name| name.ctx.is_load());
        operand.is_some_and(|operand| rebinds(comprehension, |name| operand.id == name))
    })
}

impl Visitor<'_> for Finder<'_> {
    fn visit_stmt(&mut self, stmt: &Stmt) {
        match stmt {
            Stmt::FunctionDef(def) => return self.function(stmt, def),
            Stmt::ClassDef(class) => {
                self.decorators(&class.decorator_list);
                self.generic(stmt, class.type_params.as_deref(), |this| {
                    class.arguments.iter().for_each(|arguments| this.visit_arguments(arguments));
                });
                return self.definition_body(&class.body, true);
            }
            Stmt::TypeAlias(alias) => {
                self.note(Syntax::TypeStatement, stmt);
                let parameters = alias.type_params.as_deref();
                return self.generic(stmt, parameters, |this| this.visit_expr(&alias.value));
            }
            Stmt::Match(_) => {
                self.note(Syntax::MatchStatement, self.layout.line(stmt.start()).code)
            }
            Stmt::With(with) => self.with_statement(with),
            Stmt::Try(stmt) => self.try_statement(stmt),
            Stmt::For(stmt) => self.bare_stars(Syntax::BareStars, &stmt.iter),
            Stmt::AugAssign(stmt) => self.bare_stars(Syntax::BareStars, &stmt.value),
            Stmt::Import(ast::StmtImport { is_lazy: true, .. })
            | Stmt::ImportFrom(ast::StmtImportFrom { is_lazy: true, .. }) => {
                self.note(Syntax::LazyImport, stmt);
            }
            Stmt::ImportFrom(import)
                if import.level > 0 && import.module.as_deref() == Some("__future__") =>
            {
                self.note(Syntax::RelativeFuture, stmt);
            }
            _ => {}
        }
        visitor::walk_stmt(self, stmt);
    }

    fn visit_expr(&mut self, expr: &Expr) {
        use Expr::{DictComp, Generator, Lambda, ListComp, SetComp};
        if let Lambda(_) | ListComp(_) | SetComp(_) | DictComp(_) | Generator(_) = expr
            && let Some(stmt) = self.generic_in_class
        {
            self.note_in(Syntax::ScopeInGeneric, expr.range(), stmt);
        }
        match expr {
            Expr::Set(set) => set.iter().for_each(|it| self.bare_walrus(Syntax::BareWalrus, it)),
            Expr::Subscript(ast::ExprSubscript { slice, .. }) => {
                let items = bare_tuple(slice).map_or(std::slice::from_ref(&**slice), |it| &it.elts);
                let has_slice = items.iter().any(Expr::is_slice_expr);
                let stars = if has_slice { Syntax::StarBesideSlice } else { Syntax::StarInIndex };
                self.bare_stars(stars, slice);
                items.iter().for_each(|item| self.bare_walrus(Syntax::WalrusInIndex, item));
            }
            ListComp(ast::ExprListComp { elt, generators, .. })
            | SetComp(ast::ExprSetComp { elt, generators, .. })
            | Generator(ast::ExprGenerator { elt, generators, .. }) => {
                if elt.is_starred_expr() {
                    self.note(Syntax::UnpackingComprehension, expr);
                }
                if let SetComp(_) | Generator(ast::ExprGenerator { parenthesized: false, .. }) =
                    expr
                {
                    self.bare_walrus(Syntax::BareWalrus, elt);
                }
                return self.comprehension(expr, generators, &[elt]);
            }
            DictComp(dict) => {
                if dict.key.is_none() {
                    self.note(Syntax::UnpackingComprehension, expr);
                }
                let results = Vec::from_iter(dict.key.as_deref().into_iter().chain([&*dict.value]));
                return self.comprehension(expr, &dict.generators, &results);
            }
            Expr::Await(_) => self.awaits.itself = true,
            Expr::FString(string) => {
                for part in string.value.f_strings() {
                    self.fields(string.range, &part.elements, part.flags.into(), 0);
                }
            }
            Expr::TString(_) => self.note(Syntax::TemplateString, expr),
            _ => {}
        }
        visitor::walk_expr(self, expr);
    }
}
