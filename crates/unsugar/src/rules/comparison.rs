//! `a < b` → `_op.lt(a, b)`

use crate::code::{Code, Precedence};
use crate::lower::{Lowerer, Origin};
use crate::{Function, Rule};
use ruff_python_ast::{CmpOp, Expr, ExprCompare};
use unsugar_record::Comparison;

pub(super) fn rule_of(op: CmpOp) -> Rule {
    match op {
        CmpOp::In | CmpOp::NotIn => Rule::Membership,
        CmpOp::Is | CmpOp::IsNot => Rule::Identity,
        _ => Rule::Comparison,
    }
}

impl<'a> Lowerer<'a> {
    pub fn single_comparison(&mut self, compare: &'a ExprCompare) -> Code<'a> {
        let (op, right) = (compare.ops[0], &compare.comparators[0]);
        let mark = self.operands([&*compare.left]);
        let code = self.last_comparator(op, right);
        self.wait(right, code);
        if !self.on(rule_of(op)) {
            return self.patch_operands(compare, mark);
        }
        let [left, right] = self.take_array(mark);
        self.compare(rule_of(op).at(compare), op, left, right)
    }

    /// After a final `in`, the compiler makes a set of constants a frozenset.
    pub(super) fn last_comparator(&mut self, op: CmpOp, expr: &'a Expr) -> Code<'a> {
        if rule_of(op) == Rule::Membership { self.container(expr) } else { self.expr(expr) }
    }

    /// One comparison of any kind: a call, or the operator if its rule is off.
    pub(super) fn compare(
        &mut self,
        at: Origin,
        op: CmpOp,
        left: Code<'a>,
        right: Code<'a>,
    ) -> Code<'a> {
        if !self.on(rule_of(op)) {
            let at = Rule::Chain.at(at.within.map_or(at.range, |(_, chain)| chain));
            let [left, right] =
                [left, right].map(|operand| self.tight(at, operand, Precedence::Arithmetic));
            let kept = self.template(at, "{} {} {}", &[left, Code::text(op.as_str()), right]);
            return kept.binding(Precedence::Comparison);
        }
        let comparison = match op {
            CmpOp::In | CmpOp::NotIn => return self.membership(at, left, right, op.is_not_in()),
            CmpOp::Is | CmpOp::IsNot => return self.identity(at, left, right, op.is_is_not()),
            CmpOp::Lt => Comparison::Lt,
            CmpOp::LtE => Comparison::Le,
            CmpOp::Eq => Comparison::Eq,
            CmpOp::NotEq => Comparison::Ne,
            CmpOp::Gt => Comparison::Gt,
            CmpOp::GtE => Comparison::Ge,
        };
        self.operation(at, Function::Compare(comparison), &[left, right])
    }
}
