//! `global x` and `x = a` → `globals()["x"] = a`
//!
//! With nothing left to bind it, `x` is read as a global. `lower::storage` does the stores.

use crate::Rule;
use crate::code::{Code, Role};
use crate::lower::{Lowerer, own_statements};
use crate::prologue::split_docstring;
use ruff_python_ast::{Stmt, StmtGlobal};

impl<'a> Lowerer<'a> {
    /// Whether the scope that has `body` is to lose its `global` statements, and can.
    pub fn can_drop_globals(&self, body: &'a [Stmt]) -> bool {
        if !self.on(Rule::Global) {
            return false;
        }
        let scope = self.place.scope;
        let names = self.scopes[scope].names(|_, symbol| symbol.is_global);
        let is_declared = |name| names.contains(&self.mangled(name));
        let declarations = body.iter().take_while(|stmt| stmt.is_global_stmt()).count();
        let gains_docstring =
            declarations > 0 && !split_docstring(&body[declarations..]).0.is_empty();
        !names.is_empty()
            && !gains_docstring
            && !names.iter().any(|name| self.is_enclosing_variable(scope, name))
            && !own_statements(body).into_iter().any(|stmt| self.needs_variable(stmt, is_declared))
    }

    pub fn global(&mut self, stmt: &'a StmtGlobal) {
        if self.frame.drops_globals {
            return self.count_as_changed();
        }
        if self.on(Rule::Global) {
            self.warn(
                Rule::Global.at(stmt),
                "without this `global`, the scope would change its meaning",
            );
        }
        self.emit_as(Role::Inert, Code::source(stmt.range));
    }
}
