//! `not a` → `_op.not_(a)`

use crate::code::Code;
use crate::lower::{Lowerer, edit};
use crate::{Function, Rule};
use ruff_python_ast::ExprUnaryOp;
use ruff_text_size::Ranged;

impl<'a> Lowerer<'a> {
    pub fn negation(&mut self, not: &'a ExprUnaryOp) -> Code<'a> {
        let operand = self.expr(&not.operand);
        if self.on(Rule::Not) {
            return self.not(not, operand);
        }
        self.patch(not, [edit(&*not.operand, self.fitted(&not.operand, operand))])
    }

    pub fn not(&self, node: impl Ranged, operand: Code<'a>) -> Code<'a> {
        self.operation(Rule::Not.at(node), Function::Not, &[operand])
    }
}
