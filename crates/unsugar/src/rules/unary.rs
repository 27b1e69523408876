//! `-a` → `_op.neg(a)`

use crate::code::Code;
use crate::lower::Lowerer;
use crate::{Function, Rule};
use ruff_python_ast::{ExprUnaryOp, UnaryOp};
use unsugar_record::Unary;

impl<'a> Lowerer<'a> {
    pub fn unary(&mut self, unary: &'a ExprUnaryOp) -> Code<'a> {
        if !self.on(Rule::Unary) {
            return self.keep(unary, [&*unary.operand]);
        }
        let operator = match unary.op {
            UnaryOp::USub => Unary::Negative,
            UnaryOp::UAdd => Unary::Positive,
            _ => Unary::Invert,
        };
        let operand = self.expr(&unary.operand);
        self.operation(Rule::Unary.at(unary), Function::Unary(operator), &[operand])
    }
}
