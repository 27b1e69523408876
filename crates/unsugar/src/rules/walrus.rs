//! `f(x := a)` →
//!
//! ```python
//! x = a
//! f(x)
//! ```

use crate::Rule;
use crate::code::{Code, Effect};
use crate::lower::{FrameKind, Lowerer};
use ruff_python_ast::ExprNamed;
use ruff_text_size::Ranged;

impl<'a> Lowerer<'a> {
    pub fn walrus(&mut self, walrus: &'a ExprNamed) -> Code<'a> {
        let (at, variable) = (Rule::Walrus.at(walrus), Code::source(walrus.target.range()));
        let is_mapped = walrus.target.as_name_expr().is_some_and(|name| self.is_mapped(&name.id));
        if !self.lowers(at) && !is_mapped {
            return self.keep(walrus, [&*walrus.value]);
        }
        let value = self.expr(&walrus.value);
        // A class's own mapping would see the variable being read back, and may have changed it.
        if self.frame.kind == FrameKind::CustomClass || is_mapped {
            let value = self.save(at, "value", value);
            self.set(at, variable, value);
            return value;
        }
        self.set(at, variable, value);
        variable.with_effect(Effect::Reads)
    }
}
