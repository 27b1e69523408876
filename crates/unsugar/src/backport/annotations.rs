//! From 3.14, an annotation is evaluated on demand, so it may name what is not yet defined.
//!
//! `next: ClassVar[Node | None]` → `next: ClassVar["_typing.Union[Node, None]"]`
//!
//! Text sees only globals. Where that is not enough, it becomes `_op.forward("Node", lambda: Node)`.
//!
//! <https://docs.python.org/3/reference/compound_stmts.html#annotations>

use super::library;
use super::walk::{Place, Porter, When};
use crate::layout::{bracket_change, spans_lines};
use crate::rules::quote;
use crate::scope::{LAZY_ANNOTATIONS, MODULE, ScopeKind, Variable};
use crate::target::Syntax;
use ruff_python_ast::helpers::any_over_expr;
use ruff_python_ast::visitor::Visitor;
use ruff_python_ast::{Expr, ExprName, ExprStringLiteral};
use ruff_python_parser::typing::parse_type_annotation;
use ruff_text_size::{Ranged, TextRange};

/// Dataclasses and typed dicts look for these without evaluating the annotation.
const QUALIFIERS: [&str; 7] =
    ["Annotated", "ClassVar", "Final", "InitVar", "NotRequired", "ReadOnly", "Required"];

impl<'a> Porter<'a> {
    /// `is_kept` is false for a local variable's, which nothing evaluates.
    pub fn annotation(&mut self, annotation: &'a Expr, is_kept: bool) {
        let when = match self.scopes.postpones_annotations {
            _ if !is_kept => When::Never,
            true => When::FromText,
            false => When::Now,
        };
        self.at(Place { when: when.max(self.place.when), is_type: true, ..self.place }, |this| {
            match annotation {
                Expr::Starred(starred)
                    if this.has_gap(Syntax::StarAnnotation, annotation)
                        || this.looks_forward(annotation) =>
                {
                    this.unpack(starred, |this| this.deferred(&starred.value));
                }
                _ => this.deferred(annotation),
            }
        });
    }

    /// Puts off as little of `expr` as keeps it from failing now.
    fn deferred(&mut self, expr: &'a Expr) {
        if !self.looks_forward(expr) {
            return self.visit_expr(expr);
        }
        if let Expr::Subscript(outer) = expr
            && super::guards::last_name(&outer.value).is_some_and(|name| QUALIFIERS.contains(&name))
            && let [inner, metadata @ ..] = super::generic_aliases::items(&outer.slice)
            && !inner.is_starred_expr()
            && !self.has_gap(Syntax::StarInIndex, &*outer.slice)
            && !metadata.iter().chain([&*outer.value]).any(|part| self.looks_forward(part))
        {
            self.as_value(&outer.value);
            self.deferred(inner);
            return metadata.iter().for_each(|part| self.as_value(part));
        }
        let replacement =
            if self.any_name(expr, |this, _, variable| this.is_hidden_from_text(variable)) {
                if self.options.target < Syntax::ScopeInGeneric.since()
                    && self.scopes[self.place.scope].kind == ScopeKind::TypeParameters
                {
                    self.demands.lowered.insert(self.place.scope);
                }
                let text = self.rendered(expr, |this| this.visit_expr(expr));
                let value = self.lambda(&[], expr, |this| this.visit_expr(expr));
                format!("{}({}, {value})", self.helper("forward"), quote(&on_one_line(text)))
            } else {
                quote(&on_one_line(self.rendered(expr, |this| this.visit_expr(expr))))
            };
        self.edits.replace(expr, replacement);
    }

    fn any_name(&self, expr: &Expr, test: impl Fn(&Self, &ExprName, Variable<'a>) -> bool) -> bool {
        let binds_names = |expr: &Expr| expr.is_lambda_expr() || is_comprehension(expr);
        let mut inner = TextRange::default();
        any_over_expr(expr, |part| match part {
            _ if inner.contains_range(part.range()) => false,
            Expr::Name(name) => test(self, name, self.variable(&name.id)),
            _ => {
                inner = if binds_names(part) { part.range() } else { inner };
                false
            }
        })
    }

    /// Whether the target would evaluate it before one of its names is bound.
    fn looks_forward(&self, expr: &Expr) -> bool {
        self.place.when == When::Now
            && self.runs_before(LAZY_ANNOTATIONS)
            && self.any_name(expr, |this, name, variable| !this.is_bound(name, variable))
    }

    fn is_bound(&self, name: &ExprName, variable: Variable<'a>) -> bool {
        let (bindings, kind) = (self.bindings.of(variable), self.scopes[variable.owner].kind);
        // What is outside this function has had its time.
        let is_running = kind == ScopeKind::Class || variable.owner == self.frame();
        let mut starts = bindings.iter().filter(|it| !it.is_lazy).filter_map(|it| it.from);
        if starts.any(|from| !is_running || from <= name.start()) {
            return true;
        }
        let namespaces = &self.scopes.namespaces;
        match kind {
            ScopeKind::Class if bindings.is_empty() => true,
            ScopeKind::Class => self.is_bound(name, Variable { owner: MODULE, ..variable }),
            ScopeKind::Module => {
                library::builtin(variable.name).is_some()
                    || variable.name.starts_with("__")
                    || variable.name == self.runtime
                    || (bindings.is_empty()
                        && (namespaces.has_star_import || namespaces.has_dynamic_globals))
            }
            _ => bindings.is_empty(),
        }
    }

    fn is_hidden_from_text(&self, variable: Variable<'a>) -> bool {
        let is_global = self.renamed.contains_key(&variable) && self.frame() == MODULE;
        variable.owner != MODULE && !is_global
    }

    /// `"int | None"` → `"_typing.Union[int, None]"`
    pub fn quoted_type(&mut self, string: &ExprStringLiteral) {
        let Ok(parsed) = parse_type_annotation(string, self.layout.source) else { return };
        let has_scope = |expr: &Expr| expr.is_lambda_expr() || is_comprehension(expr);
        if parsed.kind().is_simple() && !any_over_expr(parsed.expression(), has_scope) {
            let inner = self.parsed_strings.alloc(parsed).expression();
            let when = self.place.when.max(When::FromText);
            self.at(Place { when, lost_class: None, ..self.place }, |this| this.visit_expr(inner));
        }
    }
}

fn is_comprehension(expr: &Expr) -> bool {
    matches!(expr, Expr::ListComp(_) | Expr::SetComp(_) | Expr::DictComp(_) | Expr::Generator(_))
}

/// The same expression without its comments and line breaks.
fn on_one_line(text: String) -> String {
    let enclosed = format!("({text}\n)");
    let Some(parsed) =
        spans_lines(&text).then(|| ruff_python_parser::parse_expression(&enclosed).ok()).flatten()
    else {
        return text;
    };
    let tokens = Vec::from_iter(
        parsed.tokens().iter().filter(|it| !it.kind().is_trivia() && !it.kind().is_any_newline()),
    );
    let mut line = String::new();
    for pair in tokens[..tokens.len() - 1].windows(2) {
        let gap = &enclosed[TextRange::new(pair[0].end(), pair[1].start())];
        let is_at_bracket =
            bracket_change(pair[0].kind()) > 0 || bracket_change(pair[1].kind()) < 0;
        line += match spans_lines(gap) {
            true if is_at_bracket => "",
            true => " ",
            false => gap,
        };
        line += &enclosed[pair[1].range()];
    }
    line
}
