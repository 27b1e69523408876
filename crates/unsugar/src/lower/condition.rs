//! Expressions that CPython compiles to jumps, so that each operand's truth is tested only once.

use super::{Lowerer, Origin, edit, is_literal};
use crate::code::{Code, Precedence};
use crate::{Function, Rule};
use ruff_python_ast::{Expr, UnaryOp};
use ruff_text_size::Ranged;

/// What becomes of each operand whose truth is tested.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Leaf {
    /// Nothing: it is in a conditional expression, a guard or the like that stays as written.
    Plain,
    /// `if` or `while` tests it, so the `truth` rule applies.
    Statement,
    /// It becomes a bool, since the whole is used as a value and tested again.
    Bool,
}

/// Whether testing `expr` may test one of its operands and stop there.
pub(crate) fn short_circuits(expr: &Expr) -> bool {
    match expr {
        Expr::BoolOp(_) | Expr::If(_) => true,
        Expr::Compare(compare) => compare.ops.len() > 1,
        Expr::UnaryOp(unary) => unary.op == UnaryOp::Not && short_circuits(&unary.operand),
        _ => false,
    }
}

impl<'a> Lowerer<'a> {
    pub fn condition(&mut self, expr: &'a Expr, leaf: Leaf) -> Code<'a> {
        // The `if` rule assigns the test to a flag, and that is tested again.
        let is_assigned = leaf == Leaf::Statement && self.on(Rule::If) && short_circuits(expr);
        let leaf = if is_assigned { Leaf::Bool } else { leaf };
        let code = match expr {
            _ if self.is_logic(expr) => self.logic_condition(expr, leaf),
            Expr::BoolOp(boolean) => self.boolean_condition(boolean, leaf),
            Expr::If(conditional) => self.conditional(conditional, Some(leaf)),
            Expr::Compare(chain) if chain.ops.len() > 1 => self.chain(chain, Some(leaf)),
            Expr::UnaryOp(not) if not.op == UnaryOp::Not && !self.on(Rule::Not) => {
                let is_bool_already = leaf == Leaf::Bool && !short_circuits(&not.operand);
                let operand = self
                    .condition(&not.operand, if is_bool_already { Leaf::Statement } else { leaf });
                self.patch(expr, [edit(&*not.operand, self.fitted(&not.operand, operand))])
            }
            Expr::UnaryOp(not) if not.op == UnaryOp::Not && short_circuits(&not.operand) => {
                let operand = self.condition(&not.operand, Leaf::Bool);
                self.tested(expr, self.not(expr, operand), leaf)
            }
            _ => {
                let code = self.expr(expr);
                let is_settled = is_literal(expr)
                    || self.runtime.is_earlier_test(expr, self.is_plain() && leaf != Leaf::Bool)
                    || self.is_plain_test(expr);
                return if is_settled { code } else { self.tested(expr, code, leaf) };
            }
        };
        self.finish(expr, code)
    }

    /// Sets `flag` to the truth of `expr`.
    pub fn condition_into(&mut self, at: Origin, flag: Code<'a>, expr: &'a Expr) {
        match expr {
            Expr::BoolOp(boolean) if self.on(Rule::Boolean) && !self.is_logic(expr) => {
                self.boolean_into_flag(boolean, flag)
            }
            _ => {
                let test = self.condition(expr, Leaf::Bool);
                self.set(at, flag, test);
            }
        }
    }

    /// `code`, about to have its truth tested.
    pub fn tested(&self, node: impl Ranged, code: Code<'a>, leaf: Leaf) -> Code<'a> {
        let at = Rule::Truth.at(node);
        let code = code.written_at(at.range);
        if self.is_plain() && code.is_bool() {
            return code;
        }
        // A runtime with symbolic values has to see every test, if only to refuse it.
        let wraps = (leaf != Leaf::Plain || self.on(Rule::Logic)) && self.on(Rule::Truth);
        let code = if wraps { self.truth(at, code) } else { code };
        // A runtime of the user's own may return anything from `truth`.
        let is_bool = wraps && self.options.runtime.is_none();
        if leaf == Leaf::Bool && !is_bool {
            self.helper(at, Function::AsBool, &[code])
        } else {
            code
        }
    }

    /// `code` in the place of `original` under `not`, `and` or `or`, where a chain that became
    /// an `and` needs parentheses.
    pub fn fitted(&self, original: &Expr, code: Code<'a>) -> Code<'a> {
        let least = Precedence::of(original).min(Precedence::Comparison);
        if code.precedence >= least || self.layout.parentheses(original.range()).is_some() {
            return code;
        }
        self.tight(Rule::Chain.at(original), code, least)
    }
}
