//! `-a` → `_op.neg(a)`

use crate::Rule;
use crate::code::Code;
use crate::lower::Lowerer;
use ruff_python_ast::{ExprUnaryOp, UnaryOp};

impl<'a> Lowerer<'a> {
    pub fn unary(&mut self, unary: &'a ExprUnaryOp) -> Code<'a> {
        if !self.on(Rule::Unary) {
            return self.keep(unary, [&*unary.operand]);
        }
        let function = match unary.op {
            UnaryOp::USub => "neg",
            UnaryOp::UAdd => "pos",
            _ => "invert",
        };
        let operand = self.expr(&unary.operand);
        self.operation(Rule::Unary.at(unary), function, &[operand])
    }
}
