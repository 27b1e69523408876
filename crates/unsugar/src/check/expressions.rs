//! Expressions: where `*`, `yield`, `await` and `:=` may stand.

use super::Checker;
use super::units::Kind;
use crate::Version;
use ruff_python_ast::visitor::walk_expr;
use ruff_python_ast::{self as ast, Comprehension, Expr, ExprContext};
use ruff_text_size::{Ranged, TextRange};
use rustc_hash::FxHashSet;
use std::mem;

/// The instruction that unpacks has one byte for their number.
pub(super) const MOST_TARGETS_BEFORE_STAR: usize = 255;
/// From this version, `del x.__debug__` is refused like the assignment.
const DEBUG_ATTRIBUTE_IS_KEPT: Version = Version(14);
/// `f"{a:{b:{c}}}"` is the deepest that any version allows.
const MOST_NESTED_FIELDS: usize = 3;

impl<'a> Checker<'a> {
    pub(super) fn expression(&mut self, expression: &'a Expr) {
        match expression {
            Expr::Name(name) => self.name(name),
            Expr::StringLiteral(_) | Expr::NumberLiteral(_) => {}
            Expr::Attribute(attribute) => {
                if attribute.ctx.is_store()
                    || (attribute.ctx.is_del() && self.options.target >= DEBUG_ATTRIBUTE_IS_KEPT)
                {
                    self.check_assignable(&attribute.attr);
                }
                self.expression(&attribute.value);
            }
            Expr::Call(call) => {
                self.expression(&call.func);
                self.arguments(&call.arguments);
            }
            Expr::List(ast::ExprList { elts, ctx, .. })
            | Expr::Tuple(ast::ExprTuple { elts, ctx, .. }) => {
                if ctx.is_store() {
                    self.check_starred_targets(elts);
                }
                elts.iter().for_each(|element| self.element(element));
            }
            Expr::Set(set) => set.iter().for_each(|element| self.element(element)),
            Expr::Starred(starred) => {
                let message = match starred.ctx {
                    ExprContext::Store => "starred assignment target must be in a list or tuple",
                    _ => "can't use starred expression here",
                };
                self.reject_code(starred, message);
                self.expression(&starred.value);
            }
            Expr::Named(named) => self.walrus(named),
            Expr::Lambda(lambda) => self.lambda(lambda),
            Expr::ListComp(ast::ExprListComp { elt, generators, .. })
            | Expr::SetComp(ast::ExprSetComp { elt, generators, .. })
            | Expr::Generator(ast::ExprGenerator { elt, generators, .. }) => {
                self.comprehension(expression, generators, None, elt)
            }
            Expr::DictComp(dict) => {
                self.comprehension(expression, &dict.generators, dict.key.as_deref(), &dict.value);
            }
            Expr::Yield(_) | Expr::YieldFrom(_) => {
                self.check_yield(expression);
                walk_expr(self, expression);
            }
            Expr::Await(wait) => {
                self.forbid_in_typing(wait.range, "await expression");
                self.require_async(wait.range, "'await'");
                self.expression(&wait.value);
            }
            _ => walk_expr(self, expression),
        }
    }

    /// An expression that may be starred.
    pub(super) fn element(&mut self, element: &'a Expr) {
        match element {
            Expr::Starred(starred) => self.expression(&starred.value),
            _ => self.expression(element),
        }
    }

    /// A part of an f-string or t-string, inside `depth` format specifications.
    pub(super) fn string_part(&mut self, part: &'a ast::InterpolatedStringElement, depth: usize) {
        let Some(field) = part.as_interpolation() else {
            return;
        };
        if depth == MOST_NESTED_FIELDS {
            return self.reject(field, "f-string: expressions nested too deeply");
        }
        self.expression(&field.expression);
        for part in field.format_spec.iter().flat_map(|spec| &spec.elements) {
            self.string_part(part, depth + 1);
        }
    }

    fn name(&mut self, name: &'a ast::ExprName) {
        if !name.ctx.is_load() && name.id == "__debug__" {
            let verb = match name.ctx {
                ExprContext::Del => "delete",
                _ => "assign to",
            };
            self.reject_code(name, format!("cannot {verb} __debug__"));
        }
    }

    pub(super) fn arguments(&mut self, arguments: &'a ast::Arguments) {
        for argument in &arguments.args {
            self.element(argument);
        }
        let mut seen = FxHashSet::default();
        let may_repeat = arguments.keywords.len() > 1;
        for keyword in &arguments.keywords {
            if let Some(name) = &keyword.arg {
                self.check_assignable(name);
                if name.start() != keyword.start() {
                    self.reject(keyword, "a keyword argument's name cannot be in parentheses");
                }
                if may_repeat && !seen.insert(name.as_str()) {
                    self.reject_code(keyword, format!("keyword argument repeated: {name}"));
                }
            }
            self.expression(&keyword.value);
        }
    }

    fn check_starred_targets(&mut self, targets: &[Expr]) {
        let mut starred = (targets.iter().enumerate()).filter(|(_, it)| it.is_starred_expr());
        match (starred.next(), starred.next()) {
            (_, Some((_, second))) => {
                self.reject_code(second, "multiple starred expressions in assignment");
            }
            (Some((before, star)), _) if before > MOST_TARGETS_BEFORE_STAR => {
                self.reject_code(star, "too many expressions in star-unpacking assignment");
            }
            _ => {}
        }
    }

    fn walrus(&mut self, named: &'a ast::ExprNamed) {
        self.forbid_in_typing(named.range, "named expression");
        if self.unit.inside_iterable {
            let message =
                "assignment expression cannot be used in a comprehension iterable expression";
            self.reject(named, message);
        }
        self.expression(&named.value);
        self.expression(&named.target);
    }

    fn lambda(&mut self, lambda: &'a ast::ExprLambda) {
        let parameters = lambda.parameters.as_deref();
        if let Some(parameters) = parameters {
            self.defaults(parameters);
        }
        self.within(Kind::Function, |this| {
            if let Some(parameters) = parameters {
                this.parameters(parameters);
            }
            this.expression(&lambda.body);
        });
    }

    fn comprehension(
        &mut self,
        whole: &Expr,
        clauses: &'a [Comprehension],
        key: Option<&'a Expr>,
        value: &'a Expr,
    ) {
        if let Some(first) = clauses.first() {
            self.iterable(&first.iter);
        }
        let inner = self.within(Kind::Comprehension, |this| {
            for (index, clause) in clauses.iter().enumerate() {
                this.unit.awaits |= clause.is_async;
                this.expression(&clause.target);
                if index > 0 {
                    this.iterable(&clause.iter);
                }
                clause.ifs.iter().for_each(|test| this.expression(test));
            }
            match key {
                Some(key) => [key, value].into_iter().for_each(|it| this.expression(it)),
                None => this.element(value),
            }
        });
        if inner.awaits && !whole.is_generator_expr() {
            self.require_async(whole.range(), "asynchronous comprehension");
        }
    }

    fn iterable(&mut self, iterable: &'a Expr) {
        let was_inside = mem::replace(&mut self.unit.inside_iterable, true);
        self.expression(iterable);
        self.unit.inside_iterable = was_inside;
    }

    fn check_yield(&mut self, expression: &Expr) {
        self.forbid_in_typing(expression.range(), "yield expression");
        self.unit.yields = true;
        match self.unit.kind {
            Kind::Comprehension => self.reject(expression, "'yield' inside a comprehension"),
            Kind::AsyncFunction if expression.is_yield_from_expr() => {
                self.reject_code(expression, "'yield from' inside async function");
            }
            Kind::Function | Kind::AsyncFunction => {}
            _ => self.reject_code(expression, "'yield' outside function"),
        }
    }

    pub(super) fn require_async(&mut self, range: TextRange, what: &str) {
        match self.unit.kind {
            Kind::AsyncFunction => {}
            Kind::Module if self.options.cell => {}
            Kind::Comprehension => self.unit.awaits = true,
            _ => self.reject_code(range, format!("{what} outside async function")),
        }
    }

    fn forbid_in_typing(&mut self, range: TextRange, what: &str) {
        let place = match self.unit.kind {
            Kind::Annotation => "an annotation",
            Kind::Typing => "the definition of a generic or a type alias",
            _ => return,
        };
        self.reject(range, format!("{what} cannot be used within {place}"));
    }
}
