//! Sends each kind of expression to its rule.

use super::{Lowerer, Origin, is_literal};
use crate::Rule;
use crate::code::{Code, Effect, Jump, Precedence};
use crate::layout::spans_lines;
use ruff_python_ast::{Expr, UnaryOp};
use ruff_text_size::Ranged;

/// Where a value goes. Branches can deliver it there themselves, and need no temporary.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Sink<'a> {
    /// No program can see it, so it may hold other values first.
    Temporary(Code<'a>),
    Variable(Code<'a>),
    Return,
}

impl<'a> Lowerer<'a> {
    pub fn expr(&mut self, expr: &'a Expr) -> Code<'a> {
        let code = self.by_kind(expr);
        match self.scopes.is_listed(expr) {
            true => self.visible_globals(code).written_at(expr),
            false => code,
        }
    }

    fn by_kind(&mut self, expr: &'a Expr) -> Code<'a> {
        let code = match expr {
            _ if is_literal(expr) => {
                if self.on(Rule::Literal)
                    && let Some(code) = self.literal(expr)
                {
                    return code.written_at(expr);
                }
                // Text that spans lines may hold a comment, which must not be repeated.
                let repeatable = !spans_lines(&self.layout.source[expr.range()]);
                Code { effect: Effect::None, repeatable, ..Code::source(expr.range()) }
            }
            _ if let Some(constant) = self.folded(expr) => constant,
            Expr::Name(name) => {
                return self.read_from_namespace(name).unwrap_or_else(|| self.read(name));
            }
            _ if self.is_logic(expr) => self.logic(expr),
            Expr::Attribute(attribute) => self.attribute(attribute),
            Expr::Call(call) => self.call(call),
            Expr::Subscript(subscript) => self.subscript(subscript),
            Expr::Slice(slice) => self.slice(slice),
            Expr::Compare(chain) if chain.ops.len() > 1 => self.chain(chain, None),
            Expr::Compare(compare) => self.single_comparison(compare),
            Expr::BinOp(binary) => self.binary(binary),
            Expr::UnaryOp(not) if not.op == UnaryOp::Not => self.negation(not),
            Expr::UnaryOp(unary) => self.unary(unary),
            Expr::BoolOp(boolean) => self.boolean(boolean),
            Expr::If(conditional) => self.conditional(conditional, None),
            Expr::Named(walrus) => self.walrus(walrus),
            Expr::Lambda(lambda) => self.lambda(lambda),
            Expr::List(list) => self.sequence(expr, &list.elts),
            Expr::Tuple(tuple) => self.sequence(expr, &tuple.elts),
            Expr::Set(set) => self.set_display(set),
            Expr::Dict(dict) => self.dict_display(dict),
            Expr::ListComp(_) | Expr::SetComp(_) | Expr::DictComp(_) | Expr::Generator(_) => {
                self.comprehension(expr)
            }
            Expr::FString(string) => self.fstring(string),
            Expr::TString(string) => self.tstring(string),
            Expr::Await(inner) => self.await_expression(inner),
            Expr::Yield(inner) => self.keep(expr, inner.value.as_deref()),
            Expr::YieldFrom(inner) => self.yield_from(inner),
            Expr::Starred(inner) => return self.keep(expr, [&*inner.value]),
            _ => Code::source(expr.range()),
        };
        self.finish(expr, code)
    }

    pub(super) fn finish(&mut self, expr: &Expr, mut code: Code<'a>) -> Code<'a> {
        if code.is_kept() && code.range == expr.range() {
            code.precedence = Precedence::of(expr);
        }
        self.shallow(code.written_at(expr))
    }

    /// Evaluates `expr`, and puts its value in `sink`.
    pub fn deliver(&mut self, at: Origin, expr: &'a Expr, sink: Sink<'a>) {
        let branches = |rule| self.on(rule) && !self.is_logic(expr);
        match (expr, sink) {
            (Expr::If(conditional), _) if branches(Rule::Conditional) => {
                self.conditional_into(conditional, sink)
            }
            (Expr::BoolOp(boolean), Sink::Temporary(result)) if branches(Rule::Boolean) => {
                self.boolean_into(boolean, result);
            }
            _ => {
                let value = self.expr(expr);
                match sink {
                    Sink::Temporary(variable) | Sink::Variable(variable) => {
                        self.set(at, variable, value)
                    }
                    Sink::Return => self.jump(at, Jump::Return, Some(value)),
                }
            }
        }
    }
}
