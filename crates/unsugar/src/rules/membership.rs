//! `a in b` → `_op.contains(b, a)`
//!
//! `a not in b` → `_op.not_(_op.contains(b, a))`

use crate::code::Code;
use crate::lower::{Lowerer, Origin};

impl<'a> Lowerer<'a> {
    pub(super) fn membership(
        &self,
        at: Origin,
        item: Code<'a>,
        container: Code<'a>,
        negated: bool,
    ) -> Code<'a> {
        // Python evaluates the item first. Where that could be seen, keywords keep the order.
        let arguments = if item.commutes_with(&container) {
            [container, item]
        } else {
            [self.template(at, "item={}", &[item]), self.template(at, "container={}", &[container])]
        };
        let contains = self.operation(at, "contains", &arguments);
        if negated { self.operation(at, "not_", &[contains]) } else { contains }
    }
}
