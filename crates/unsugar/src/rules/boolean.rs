//! `a and b` →
//!
//! ```python
//! _and0 = a
//! if _and0:
//!     _and0 = b
//! ```

use crate::Rule;
use crate::code::Code;
use crate::lower::{Flag, Header, Leaf, Lowerer, Origin, Sink, edit};
use ruff_python_ast::{BoolOp, Expr, ExprBoolOp};
use ruff_text_size::{Ranged, TextRange};

/// Whether that many operands come one after the other, and not one inside the other.
pub(super) fn is_flat(count: usize) -> bool {
    count > 4
}

/// Emits the statements for one operand, and returns the test that says whether it is true.
type Step<'s, 'a> = &'s mut dyn FnMut(&mut Lowerer<'a>, usize) -> Code<'a>;

impl<'a> Lowerer<'a> {
    pub fn boolean(&mut self, boolean: &'a ExprBoolOp) -> Code<'a> {
        let at = Rule::Boolean.at(boolean);
        if let Some(kept) = self.kept(at, |this| this.kept_boolean(boolean, None)) {
            return kept;
        }
        let result = self.temporary(at, self.role(boolean.op.as_str(), "result"));
        self.boolean_into(boolean, result);
        result
    }

    pub fn boolean_into(&mut self, boolean: &'a ExprBoolOp, result: Code<'a>) {
        let (at, count) = (Rule::Boolean.at(boolean), boolean.values.len());
        let shares_test =
            boolean.values[..count - 1].iter().any(|value| self.shares_test(value, boolean));
        let flag = (is_flat(count) || shares_test).then(|| self.flag(at, Flag::Test));
        self.short_circuit(at, boolean.op, count, &mut |this, index| {
            let value = &boolean.values[index];
            if index + 1 == count {
                this.deliver(at, value, Sink::Temporary(result));
                return result;
            }
            this.decide(value, boolean, result, flag)
        });
    }

    /// Sets `result` to `value`, an operand of `outer`, and returns the test of its truth.
    fn decide(
        &mut self,
        value: &'a Expr,
        outer: &'a ExprBoolOp,
        result: Code<'a>,
        flag: Option<Code<'a>>,
    ) -> Code<'a> {
        let at = Rule::Boolean.at(value);
        match (value, flag.filter(|_| self.shares_test(value, outer))) {
            (Expr::BoolOp(inner), Some(test)) => {
                let count = inner.values.len();
                self.short_circuit(at, inner.op, count, &mut |this, index| {
                    this.decide(
                        &inner.values[index],
                        if index + 1 == count { outer } else { inner },
                        result,
                        flag,
                    )
                });
                test
            }
            (Expr::If(inner), Some(test)) => {
                self.branches(at, 2, |this, index| match index {
                    0 => this.branch(at, Header::Generated, Some(&inner.test), |this| {
                        this.deliver(at, &inner.body, Sink::Temporary(result));
                        this.gate(at, inner.body.range(), result, flag);
                    }),
                    _ => this.branch(at, Header::Generated, None, |this| {
                        _ = this.decide(&inner.orelse, outer, result, flag)
                    }),
                });
                test
            }
            _ => {
                self.deliver(at, value, Sink::Temporary(result));
                self.gate(at, value.range(), result, flag)
            }
        }
    }

    /// Whether `value` ends in an `and` or `or` whose test of an operand serves `outer` too. The
    /// compiler's optimiser decides that; `boolean.md` has the table.
    pub(super) fn shares_test(&self, value: &Expr, outer: &ExprBoolOp) -> bool {
        match (value, self.options.target.0) {
            (_, 12 | 13) => false,
            (Expr::BoolOp(inner), 10 | 11) => {
                self.layout.on_same_line(outer.start(), inner.start())
            }
            (Expr::BoolOp(_), _) => true,
            (Expr::If(conditional), _) => self.shares_test(&conditional.orelse, outer),
            _ => false,
        }
    }

    /// The test of `result`, which holds the operand at `operand`. A `flag` keeps its outcome.
    pub(super) fn gate(
        &mut self,
        at: Origin,
        operand: TextRange,
        result: Code<'a>,
        flag: Option<Code<'a>>,
    ) -> Code<'a> {
        let Some(flag) = flag else {
            return self.tested(operand, result, Leaf::Statement);
        };
        self.set(at, flag, self.tested(operand, result, Leaf::Bool));
        flag
    }

    /// Takes each of `count` steps while `op` lets it. If they are flat, all must return one flag.
    pub(super) fn short_circuit(
        &mut self,
        at: Origin,
        op: BoolOp,
        count: usize,
        step: Step<'_, 'a>,
    ) {
        let test = step(self, 0);
        if is_flat(count) {
            (1..count)
                .for_each(|index| self.when(at, test, op.is_and(), |this| _ = step(this, index)));
        } else if count > 1 {
            self.when(at, test, op.is_and(), |this| {
                this.short_circuit(at, op, count - 1, &mut |this, index| step(this, index + 1));
            });
        }
    }

    pub fn boolean_condition(&mut self, boolean: &'a ExprBoolOp, leaf: Leaf) -> Code<'a> {
        let at = Rule::Boolean.at(boolean);
        if let Some(kept) = self.kept(at, |this| this.kept_boolean(boolean, Some(leaf))) {
            return kept;
        }
        let flag = self.flag(at, Flag::Test);
        self.boolean_into_flag(boolean, flag);
        flag
    }

    pub fn boolean_into_flag(&mut self, boolean: &'a ExprBoolOp, flag: Code<'a>) {
        let at = Rule::Boolean.at(boolean);
        self.short_circuit(at, boolean.op, boolean.values.len(), &mut |this, index| {
            this.condition_into(
                Rule::Boolean.at(&boolean.values[index]),
                flag,
                &boolean.values[index],
            );
            flag
        });
    }

    fn kept_boolean(&mut self, boolean: &'a ExprBoolOp, leaf: Option<Leaf>) -> Option<Code<'a>> {
        let mut edits = Vec::new();
        for (index, value) in boolean.values.iter().enumerate() {
            let lower = |this: &mut Self| this.value_or_condition(value, leaf);
            let is_tested_value = leaf.is_none() && index + 1 < boolean.values.len();
            if is_tested_value
                && !matches!(self.options.target.0, 12 | 13)
                && self.ends_in_lowered_chain(value)
            {
                // As an `and`, the chain would share its last test, which a chain never does.
                return None;
            }
            let may_hoist = index == 0 && !(is_tested_value && self.shares_test(value, boolean));
            let code = if may_hoist { lower(self) } else { self.in_place(lower)? };
            if !code.is_source_of(value) {
                edits.push(edit(value, self.fitted(value, code)));
            }
        }
        Some(self.patch(boolean, edits))
    }

    fn ends_in_lowered_chain(&self, value: &Expr) -> bool {
        match value {
            Expr::Compare(chain) => chain.ops.len() > 1 && self.lowers_chain(chain),
            Expr::BoolOp(inner) => {
                inner.values.last().is_some_and(|last| self.ends_in_lowered_chain(last))
            }
            Expr::If(inner) => {
                self.ends_in_lowered_chain(&inner.body) || self.ends_in_lowered_chain(&inner.orelse)
            }
            _ => false,
        }
    }

    pub(super) fn value_or_condition(&mut self, expr: &'a Expr, leaf: Option<Leaf>) -> Code<'a> {
        match leaf {
            Some(leaf) => self.condition(expr, leaf),
            None => self.expr(expr),
        }
    }
}
