//! `if a:` → `if _op.truth(a):`
//!
//! `lower::condition` finds the operands that a test comes down to.

use crate::Function;
use crate::code::Code;
use crate::lower::{Lowerer, Origin};

impl<'a> Lowerer<'a> {
    pub fn truth(&self, at: Origin, test: Code<'a>) -> Code<'a> {
        self.operation(at, Function::Truth, &[test])
    }
}
