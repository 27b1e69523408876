//! `a in b` → `_op.contains(b, a)`
//!
//! `a not in b` → `_op.not_(_op.contains(b, a))`

use crate::Function;
use crate::code::Code;
use crate::lower::{Lowerer, Origin};

impl<'a> Lowerer<'a> {
    pub(super) fn membership(
        &mut self,
        at: Origin,
        item: Code<'a>,
        container: Code<'a>,
        negated: bool,
    ) -> Code<'a> {
        let contains = self.operation_last_first(
            at,
            Function::Contains,
            &["container", "item"],
            &[container, item],
        );
        if negated { self.operation(at, Function::Not, &[contains]) } else { contains }
    }
}
