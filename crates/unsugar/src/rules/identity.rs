//! `a is b` → `_op.is_(a, b)`
//!
//! `a is not b` → `_op.is_not(a, b)`

use crate::Function;
use crate::code::Code;
use crate::lower::{Lowerer, Origin};

impl<'a> Lowerer<'a> {
    pub(super) fn identity(
        &self,
        at: Origin,
        left: Code<'a>,
        right: Code<'a>,
        negated: bool,
    ) -> Code<'a> {
        self.operation(at, if negated { Function::IsNot } else { Function::Is }, &[left, right])
    }
}
