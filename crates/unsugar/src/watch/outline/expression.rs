//! Expressions, as nodes of an outline.

use super::Builder;
use crate::lower::{is_constant, is_literal};
use crate::rules::arithmetic;
use ruff_python_ast::{self as ast, ArgOrKeyword, BoolOp, CmpOp, Expr, UnaryOp};
use ruff_text_size::{Ranged, TextSize};
use unsugar_record::outline::{Kind, Relation, Role};
use unsugar_record::{Comparison, Container, Unary};

impl<'a> Builder<'a> {
    pub(super) fn optional(&mut self, expr: Option<&'a Expr>, role: Role) {
        self.each(expr, role);
    }

    pub(super) fn each(&mut self, all: impl IntoIterator<Item = &'a Expr>, role: Role) {
        all.into_iter().for_each(|expr| self.expr(expr, role.clone()));
    }

    pub(super) fn expr(&mut self, expr: &'a Expr, role: Role) {
        let is_parenthesized = match expr {
            Expr::Tuple(tuple) => tuple.parenthesized,
            _ => self.layout.parentheses(expr.range()).is_some(),
        };
        let first = self.outline.nodes.len();
        let node = self.node(self.kind(expr), role, expr.range(), |this| this.operands(expr));
        node.is_parenthesized = is_parenthesized;
        // Asking only where its operands are constant keeps a long sum linear.
        let operands_are_constant =
            self.outline.node(first as u32).children().all(|it| it.is_constant);
        self.outline.nodes[first].is_constant = operands_are_constant && is_constant(expr);
    }

    fn kind(&self, expr: &'a Expr) -> Kind {
        let scope = || self.scope_of(expr);
        match expr {
            Expr::StringLiteral(text) if let [first, _, ..] = text.value.as_slice() => {
                Kind::JoinedStrings(self.line(first.end()))
            }
            _ if is_literal(expr) => Kind::Literal,
            Expr::Name(name) => self.variable(&name.id),
            Expr::Attribute(it) => {
                Kind::Attribute(self.scopes.mangle(self.scope as usize, &it.attr).into())
            }
            Expr::Subscript(_) => Kind::Subscript,
            Expr::Slice(_) => Kind::Slice,
            Expr::BinOp(it) => Kind::Binary(arithmetic(it.op)),
            Expr::UnaryOp(it) => match it.op {
                UnaryOp::Not => Kind::Not,
                UnaryOp::USub => Kind::Unary(Unary::Negative),
                UnaryOp::UAdd => Kind::Unary(Unary::Positive),
                UnaryOp::Invert => Kind::Unary(Unary::Invert),
            },
            Expr::Compare(it) => Kind::Compare(it.ops.iter().copied().map(relation).collect()),
            Expr::BoolOp(it) if it.op == BoolOp::And => Kind::And,
            Expr::BoolOp(_) => Kind::Or,
            Expr::If(_) => Kind::Conditional,
            Expr::Call(_) => Kind::Call,
            Expr::Starred(_) => Kind::Starred,
            Expr::List(_) => Kind::Display(Container::List),
            Expr::Tuple(_) => Kind::Display(Container::Tuple),
            Expr::Set(_) => Kind::Display(Container::Set),
            Expr::Dict(_) => Kind::Display(Container::Dict),
            Expr::ListComp(_) => Kind::Comprehension(Some(Container::List), scope()),
            Expr::SetComp(_) => Kind::Comprehension(Some(Container::Set), scope()),
            Expr::DictComp(_) => Kind::Comprehension(Some(Container::Dict), scope()),
            Expr::Generator(_) => Kind::Comprehension(None, scope()),
            Expr::Lambda(_) => Kind::Lambda(scope()),
            Expr::FString(_) => Kind::FormattedString,
            Expr::Named(_) => Kind::Walrus,
            Expr::Yield(_) => Kind::Yield,
            Expr::YieldFrom(_) => Kind::YieldFrom,
            Expr::Await(_) => Kind::Await,
            _ => Kind::Unwatched,
        }
    }

    fn operands(&mut self, expr: &'a Expr) {
        match expr {
            _ if is_literal(expr) => {}
            Expr::Attribute(it) => self.expr(&it.value, Role::Object),
            Expr::Subscript(it) => {
                self.expr(&it.value, Role::Object);
                self.expr(&it.slice, Role::Key);
            }
            Expr::Slice(it) => {
                for (index, bound) in [&it.lower, &it.upper, &it.step].into_iter().enumerate() {
                    self.optional(bound.as_deref(), Role::Bound(index as u8));
                }
            }
            Expr::BinOp(it) => self.each([&*it.left, &*it.right], Role::Operand),
            Expr::UnaryOp(it) => self.expr(&it.operand, Role::Operand),
            Expr::Compare(it) => {
                self.each([&*it.left].into_iter().chain(&it.comparators), Role::Operand)
            }
            Expr::BoolOp(it) => self.each(&it.values, Role::Operand),
            Expr::If(it) => {
                self.expr(&it.body, Role::Body);
                self.expr(&it.test, Role::Test);
                self.expr(&it.orelse, Role::Else);
            }
            Expr::Call(it) => {
                self.expr(&it.func, Role::Callee);
                self.arguments(&it.arguments);
            }
            Expr::Starred(it) => self.expr(&it.value, Role::Element),
            Expr::List(it) => self.each(&it.elts, Role::Element),
            Expr::Tuple(it) => self.each(&it.elts, Role::Element),
            Expr::Set(it) => self.each(&it.elts, Role::Element),
            Expr::Dict(it) => {
                it.items.iter().for_each(|item| self.entry(item.key.as_ref(), &item.value))
            }
            Expr::ListComp(ast::ExprListComp { elt, generators, .. })
            | Expr::SetComp(ast::ExprSetComp { elt, generators, .. })
            | Expr::Generator(ast::ExprGenerator { elt, generators, .. }) => {
                self.comprehension(expr, generators, |this| this.expr(elt, Role::Element));
            }
            Expr::DictComp(it) => self.comprehension(expr, &it.generators, |this| {
                this.entry(it.key.as_deref(), &it.value)
            }),
            Expr::Lambda(it) => {
                let scope = self.scope_of(expr);
                it.parameters.iter().for_each(|parameters| self.parameters(parameters, scope));
                self.within(scope, |this| this.expr(&it.body, Role::Value));
            }
            Expr::FString(it) => it.value.f_strings().for_each(|part| self.fields(&part.elements)),
            Expr::Named(it) => {
                self.expr(&it.target, Role::Target);
                self.expr(&it.value, Role::Value);
            }
            Expr::Yield(it) => {
                self.mark_resumable();
                self.optional(it.value.as_deref(), Role::Value);
            }
            Expr::YieldFrom(ast::ExprYieldFrom { value, .. })
            | Expr::Await(ast::ExprAwait { value, .. }) => {
                self.mark_resumable();
                self.expr(value, Role::Value);
            }
            _ => {}
        }
    }

    pub(super) fn arguments(&mut self, arguments: &'a ast::Arguments) {
        for argument in arguments.iter_source_order() {
            match argument {
                ArgOrKeyword::Arg(expr) => {
                    let id = self.outline.nodes.len();
                    self.expr(expr, Role::Argument);
                    self.outline.nodes[id].is_parenthesized &= expr.is_tuple_expr()
                        || self.layout.parentheses(expr.range()) != Some(arguments.range);
                }
                ArgOrKeyword::Keyword(it) => {
                    self.expr(
                        &it.value,
                        it.arg
                            .as_ref()
                            .map_or(Role::Mapping, |name| Role::Keyword(name.as_str().into())),
                    );
                }
            }
        }
    }

    fn entry(&mut self, key: Option<&'a Expr>, value: &'a Expr) {
        self.optional(key, Role::Key);
        self.expr(value, if key.is_some() { Role::Element } else { Role::Mapping });
    }

    fn comprehension(
        &mut self,
        whole: &Expr,
        clauses: &'a [ast::Comprehension],
        element: impl FnOnce(&mut Self),
    ) {
        let (outer, inner) = (self.scope, self.scope_of(whole));
        self.within(inner, |this| {
            element(this);
            for (index, clause) in clauses.iter().enumerate() {
                this.node(
                    Kind::Clause { is_async: clause.is_async },
                    Role::Operand,
                    clause.range,
                    |this| {
                        this.expr(&clause.target, Role::Target);
                        this.within(if index == 0 { outer } else { inner }, |this| {
                            this.expr(&clause.iter, Role::Iterable)
                        });
                        this.each(&clause.ifs, Role::Test);
                    },
                );
            }
        });
    }

    fn fields(&mut self, elements: &'a ast::InterpolatedStringElements) {
        for field in elements.interpolations() {
            let echo = field.debug_text.as_ref().map(|text| {
                let end = field.start() + TextSize::of('{') + TextSize::of(text.as_str());
                (end.into(), field.conversion.is_none() && field.format_spec.is_none())
            });
            self.node(Kind::Field(echo), Role::Operand, field.range, |this| {
                this.expr(&field.expression, Role::Value);
                field.format_spec.iter().for_each(|spec| this.fields(&spec.elements));
            });
        }
    }
}

fn relation(operator: CmpOp) -> Relation {
    match operator {
        CmpOp::Lt => Relation::Rich(Comparison::Lt),
        CmpOp::LtE => Relation::Rich(Comparison::Le),
        CmpOp::Eq => Relation::Rich(Comparison::Eq),
        CmpOp::NotEq => Relation::Rich(Comparison::Ne),
        CmpOp::Gt => Relation::Rich(Comparison::Gt),
        CmpOp::GtE => Relation::Rich(Comparison::Ge),
        CmpOp::In => Relation::In,
        CmpOp::NotIn => Relation::NotIn,
        CmpOp::Is => Relation::Is,
        CmpOp::IsNot => Relation::IsNot,
    }
}
