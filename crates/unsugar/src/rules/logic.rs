//! `a and b` →
//!
//! ```python
//! _and0 = a
//! _symbolic0 = _op.is_symbolic(_and0)
//! if _symbolic0:
//!     _test0 = True
//! else:
//!     _test0 = _op.as_bool(_and0)
//! if _test0:
//!     if _symbolic0:
//!         _and0 = _op.logical_and(_and0, b)
//!     else:
//!         _and0 = b
//! ```
//!
//! and likewise `or`, chains and `if`-`else`.

use super::chain::{Links, link_range};
use crate::code::Code;
use crate::lower::{Flag, Leaf, Lowerer, Opening, Origin, edit, short_circuits};
use crate::{Function, Rule};
use ruff_python_ast::{BoolOp, Expr, ExprBoolOp, ExprIf};
use ruff_text_size::{Ranged, TextRange};

/// What goes on to ask for the truth of an expression.
#[derive(Clone, Copy)]
enum Asker<'a> {
    Nobody,
    /// The `and` or `or` that it is an operand of.
    Operator(&'a ExprBoolOp),
    /// A condition, in which no operand is tested twice.
    Condition,
}

/// An expression that has been evaluated.
#[derive(Clone, Copy)]
struct Operand<'a> {
    range: TextRange,
    value: Code<'a>,
    /// What to test for its truth: the value, or a bool if that has been tested already.
    probe: Code<'a>,
}

impl<'a> Operand<'a> {
    fn untested(node: impl Ranged, value: Code<'a>) -> Self {
        Self { range: node.range(), value, probe: value }
    }
}

impl<'a> Lowerer<'a> {
    /// Whether this rule lowers `expr`, in place of `boolean`, `chain` or `conditional`.
    pub fn is_logic(&self, expr: &Expr) -> bool {
        self.on(Rule::Logic) && !expr.is_unary_op_expr() && short_circuits(expr)
    }

    pub fn logic(&mut self, expr: &'a Expr) -> Code<'a> {
        self.compound(expr, Asker::Nobody).value
    }

    pub fn logic_condition(&mut self, expr: &'a Expr, leaf: Leaf) -> Code<'a> {
        let probe = self.compound(expr, Asker::Condition).probe;
        self.tested(expr, probe, leaf)
    }

    fn logic_operand(&mut self, expr: &'a Expr, asker: Asker<'a>) -> Operand<'a> {
        match asker {
            Asker::Operator(outer) if self.shares_test(expr, outer) => self.compound(expr, asker),
            Asker::Condition if short_circuits(expr) => self.compound(expr, asker),
            _ => {
                let value = self.expr(expr);
                Operand::untested(expr, self.evaluate_once(Rule::Logic.at(expr), "operand", value))
            }
        }
    }

    /// Lowers an expression that short-circuits.
    fn compound(&mut self, expr: &'a Expr, asker: Asker<'a>) -> Operand<'a> {
        let at = Rule::Logic.at(expr);
        match expr {
            Expr::BoolOp(boolean) => {
                let count = boolean.values.len();
                self.junction(at, boolean.op, count, asker, &mut |this, index| {
                    let is_ours = index + 1 < count && !matches!(asker, Asker::Condition);
                    let asker = if is_ours { Asker::Operator(boolean) } else { asker };
                    this.logic_operand(&boolean.values[index], asker)
                })
            }
            Expr::Compare(chain) => {
                let count = chain.ops.len();
                let mut links = Links { chain, middle: None, is_flat: count > 2 };
                self.junction(at, BoolOp::And, count, asker, &mut |this, index| {
                    let link = this.link(&mut links, index, None);
                    Operand::untested(link_range(chain, index), this.save(at, "link", link))
                })
            }
            Expr::If(conditional) => self.choice(conditional, asker),
            Expr::UnaryOp(not) => {
                let probe = self.compound(&not.operand, asker).probe;
                let negation = match self.on(Rule::Not) {
                    true => self.not(not, probe),
                    false => self.patch(not, [edit(&*not.operand, probe)]),
                };
                Operand::untested(not, self.save(at, "not", negation))
            }
            _ => unreachable!("nothing else short-circuits"),
        }
    }

    /// Joins `count` operands from the left, until a plain one decides.
    fn junction(
        &mut self,
        at: Origin,
        op: BoolOp,
        count: usize,
        asker: Asker<'a>,
        operand: &mut dyn FnMut(&mut Self, usize) -> Operand<'a>,
    ) -> Operand<'a> {
        let goes_on = op.is_and();
        let join = if op.is_and() { Function::LogicalAnd } else { Function::LogicalOr };
        let first = operand(self, 0);
        let result = self.save(at, op.as_str(), first.value);
        let (symbolic, test) = (self.flag(at, Flag::Symbolic), self.probe(at));
        self.set(at, symbolic, self.is_symbolic(at, result));
        self.judge(first, symbolic, test, goes_on);
        for index in 1..count {
            let is_last = index + 1 == count;
            let is_asked = !is_last || !matches!(asker, Asker::Nobody);
            self.when(at, test, goes_on, |this| {
                let right = operand(this, index);
                let keep = |this: &mut Self, operand: Operand<'a>| {
                    this.keep_operand(at, operand, result, is_asked.then_some(test));
                };
                this.clause(at, Opening::If(symbolic), |this| {
                    let joined = this.helper(at, join, &[result, right.value]);
                    keep(this, Operand { value: joined, probe: result, ..right });
                });
                this.clause(at, Opening::Else, |this| keep(this, right));
                if !is_last {
                    this.set(at, symbolic, this.is_symbolic(at, result));
                    this.clause(at, Opening::If(symbolic), |this| {
                        this.judge(right, this.is_symbolic(at, right.value), test, goes_on);
                    });
                    this.clause(at, Opening::Else, |this| {
                        this.set(at, test, this.tested(right.range, test, Leaf::Bool));
                    });
                }
            });
        }
        Operand { range: at.range, value: result, probe: test }
    }

    /// Takes the tests of `a if p else b if q else c` in turn, until a plain one is true. Then it
    /// goes back over those that were symbolic.
    fn choice(&mut self, conditional: &'a ExprIf, asker: Asker<'a>) -> Operand<'a> {
        let whole = Rule::Logic.at(conditional);
        let result = self.temporary(whole, "value");
        let (pending, test) = (self.flag(whole, Flag::Pending), self.probe(whole));
        let probe = (!matches!(asker, Asker::Nobody)).then_some(test);
        // Only the `else` can share its test with an operator.
        let body_asker = if matches!(asker, Asker::Condition) { asker } else { Asker::Nobody };
        self.set(whole, pending, Code::text("True"));
        let (mut passed, mut otherwise) = (Vec::new(), &*conditional.orelse);
        for choice in std::iter::successors(Some(conditional), |it| it.orelse.as_if_expr()) {
            let at = Rule::Logic.at(choice);
            let symbolic = self.flag(at, Flag::Symbolic);
            self.set(at, symbolic, Code::text("False"));
            let [held_test, held_body] =
                ["if", "then"].map(|role| self.save(at, role, Code::text("None")));
            let take_turn = |this: &mut Self| {
                let condition = this.logic_operand(&choice.test, Asker::Condition);
                this.set(at, symbolic, this.is_symbolic(at, condition.value));
                this.judge(condition, symbolic, test, true);
                this.when(at, test, true, |this| {
                    this.set(at, held_test, condition.value);
                    let body = this.logic_operand(&choice.body, body_asker);
                    this.keep_operand(at, body, result, probe);
                    this.set(at, held_body, result);
                    this.set(at, pending, symbolic);
                });
            };
            match passed.is_empty() {
                true => self.step(at, take_turn),
                false => self.when(at, pending, true, take_turn),
            }
            passed.push((at, symbolic, [held_test, held_body, result]));
            otherwise = &choice.orelse;
        }
        self.when(whole, pending, true, |this| {
            let otherwise = this.logic_operand(otherwise, asker);
            this.keep_operand(whole, otherwise, result, probe);
        });
        for (at, symbolic, arguments) in passed.into_iter().rev() {
            self.when(at, symbolic, true, |this| {
                let value = this.helper(at, Function::Where, &arguments);
                let chosen = Operand { range: at.range, value, probe: result };
                this.keep_operand(at, chosen, result, probe);
            });
        }
        Operand { range: whole.range, value: result, probe: test }
    }

    fn is_symbolic(&self, at: Origin, value: Code<'a>) -> Code<'a> {
        self.helper(at, Function::IsSymbolic, &[value])
    }

    /// It holds a bool whenever the lowering tests it, but may end up with an operand.
    fn probe(&mut self, at: Origin) -> Code<'a> {
        self.temporary(at, Flag::Test.role())
    }

    /// Sets `test` to the operand's truth, or to `assumed` if it is `symbolic`.
    fn judge(&mut self, operand: Operand<'a>, symbolic: Code<'a>, test: Code<'a>, assumed: bool) {
        let at = Rule::Logic.at(operand.range);
        self.clause(at, Opening::If(symbolic), |this| {
            this.set(at, test, Code::text(if assumed { "True" } else { "False" }));
        });
        self.clause(at, Opening::Else, |this| {
            this.set(at, test, this.tested(operand.range, operand.probe, Leaf::Bool));
        });
    }

    fn keep_operand(
        &mut self,
        at: Origin,
        operand: Operand<'a>,
        value: Code<'a>,
        probe: Option<Code<'a>>,
    ) {
        self.set(at, value, operand.value);
        if let Some(probe) = probe {
            self.set(at, probe, operand.probe);
        }
    }
}
