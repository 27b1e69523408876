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

/// An expression that has been lowered.
#[derive(Clone, Copy)]
struct Operand<'a> {
    range: TextRange,
    value: Code<'a>,
    /// If it may have been tested already: a variable with the outcome, or else with the value.
    probe: Option<Code<'a>>,
}

impl<'a> Operand<'a> {
    fn untested(node: impl Ranged, value: Code<'a>) -> Self {
        Self { range: node.range(), value, probe: None }
    }

    /// What to test for its truth.
    fn to_test(self) -> Code<'a> {
        self.probe.unwrap_or(self.value)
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
        let probe = self.compound(expr, Asker::Condition).to_test();
        self.tested(expr, probe, leaf)
    }

    fn logic_operand(&mut self, expr: &'a Expr, asker: Asker<'a>) -> Operand<'a> {
        match asker {
            Asker::Operator(outer) if self.shares_test(expr, outer) => self.compound(expr, asker),
            Asker::Condition if short_circuits(expr) => self.compound(expr, asker),
            _ => Operand::untested(expr, self.expr(expr)),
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
                // Out here, so that its right side outlives it.
                let first = self.link(&mut links, 0, None);
                self.junction(at, BoolOp::And, count, asker, &mut |this, index| {
                    let link = if index == 0 { first } else { this.link(&mut links, index, None) };
                    Operand::untested(link_range(chain, index), link)
                })
            }
            Expr::If(conditional) => self.choice(conditional, asker),
            Expr::UnaryOp(not) => {
                let probe = self.compound(&not.operand, asker).to_test();
                let negation = match self.on(Rule::Not) {
                    true => self.not(not, probe),
                    false => self.patch(not, [edit(&*not.operand, probe)]),
                };
                Operand::untested(not, negation)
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
        let result = self.temporary(at, op.as_str());
        let (symbolic, test) = (self.flag(at, Flag::Symbolic), self.probe(at));
        // A step, since an operand's temporaries may hold large arrays.
        self.step(at, |this| {
            let first = operand(this, 0);
            this.judge_into(first, [result, symbolic, test], goes_on);
        });
        for index in 1..count {
            let is_last = index + 1 == count;
            let is_asked = !is_last || !matches!(asker, Asker::Nobody);
            self.when(at, test, goes_on, |this| {
                let mut right = operand(this, index);
                right.value = this.evaluate_once(at, "right", right.value);
                let keep = |this: &mut Self, operand: Operand<'a>| {
                    this.keep_operand(at, operand, result, is_asked.then_some(test));
                };
                this.clause(at, Opening::If(symbolic), |this| {
                    let joined = this.helper(at, join, &[result, right.value]);
                    keep(this, Operand::untested(at.range, joined));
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
        Operand { range: at.range, value: result, probe: Some(test) }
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
                this.judge_into(condition, [held_test, symbolic, test], true);
                this.when(at, test, true, |this| {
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
                this.keep_operand(at, Operand::untested(at.range, value), result, probe);
            });
        }
        Operand { range: whole.range, value: result, probe: Some(test) }
    }

    fn is_symbolic(&self, at: Origin, value: Code<'a>) -> Code<'a> {
        self.helper(at, Function::IsSymbolic, &[value])
    }

    /// It holds a bool whenever the lowering tests it, but may end up with an operand.
    fn probe(&mut self, at: Origin) -> Code<'a> {
        self.temporary(at, Flag::Test.role())
    }

    /// Evaluates an operand into the first of three variables, and judges it into the others.
    fn judge_into(&mut self, operand: Operand<'a>, variables: [Code<'a>; 3], assumed: bool) {
        let (at, [value, symbolic, test]) = (Rule::Logic.at(operand.range), variables);
        self.set(at, value, operand.value);
        self.set(at, symbolic, self.is_symbolic(at, value));
        self.judge(Operand { value, ..operand }, symbolic, test, assumed);
    }

    /// Sets `test` to the operand's truth, or to `assumed` if it is `symbolic`.
    fn judge(&mut self, operand: Operand<'a>, symbolic: Code<'a>, test: Code<'a>, assumed: bool) {
        let at = Rule::Logic.at(operand.range);
        self.clause(at, Opening::If(symbolic), |this| {
            this.set(at, test, Code::text(if assumed { "True" } else { "False" }));
        });
        self.clause(at, Opening::Else, |this| {
            this.set(at, test, this.tested(operand.range, operand.to_test(), Leaf::Bool));
        });
    }

    /// Evaluates an operand into `value`, and leaves in `probe` what to test for its truth.
    fn keep_operand(
        &mut self,
        at: Origin,
        operand: Operand<'a>,
        value: Code<'a>,
        probe: Option<Code<'a>>,
    ) {
        self.set(at, value, operand.value);
        if let Some(probe) = probe {
            self.set(at, probe, operand.probe.unwrap_or(value));
        }
    }
}
