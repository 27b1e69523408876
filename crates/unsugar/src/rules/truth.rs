//! `if a:` → `if _op.truth(a):`
//!
//! `lower::condition` finds the operands that a test comes down to.

use crate::Function;
use crate::code::{Code, Kind};
use crate::lower::{Lowerer, Origin};

impl<'a> Lowerer<'a> {
    pub fn truth(&self, at: Origin, test: Code<'a>) -> Code<'a> {
        use Function::{Contains, Is, IsNot, Not};
        let is_bool = matches!(test.kind, Kind::Call(call) if matches!(call.function, Contains | Is | IsNot | Not));
        if is_bool && self.only_the_model_sees() {
            return test;
        }
        self.operation(at, Function::Truth, &[test])
    }
}
