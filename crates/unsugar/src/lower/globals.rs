//! A module's loop over its own globals, which fails if a temporary is added while it runs.

use super::{FrameKind, Lowerer, RuleFilter};
use crate::Rule;
use ruff_python_ast::{Expr, StmtFor};

/// Whether `iterable` is `globals()` or the like, or a live view of it.
fn is_own_namespace(iterable: &Expr) -> bool {
    let Some(call) = iterable
        .as_call_expr()
        .filter(|call| call.arguments.is_empty())
    else {
        return false;
    };
    match &*call.func {
        Expr::Name(function) => matches!(function.id.as_str(), "globals" | "locals" | "vars"),
        Expr::Attribute(view) => {
            matches!(view.attr.as_str(), "items" | "keys" | "values")
                && is_own_namespace(&view.value)
        }
        _ => false,
    }
}

impl<'a> Lowerer<'a> {
    pub(super) fn iterates_over_globals(&self, stmt: &StmtFor) -> bool {
        self.frame.kind == FrameKind::Module && is_own_namespace(&stmt.iter)
    }

    pub(super) fn without_new_globals(&mut self, stmt: &'a StmtFor) {
        let snapshot = self.snapshot();
        let retreats: [RuleFilter; 3] = [
            |_| true,
            // With its attribute as written, a second rewrite knows the loop again.
            |rule| rule.group() == "operators" && rule != Rule::Attribute,
            |_| false,
        ];
        for (index, keep) in retreats.into_iter().enumerate() {
            self.restore(snapshot);
            let temporaries = self.frame.temporaries.len();
            self.with_rules(keep, |this| this.for_statement(stmt));
            if self.frame.temporaries.len() == temporaries {
                if index > 0 {
                    self.warn(Rule::For.at(self.layout.header(&stmt.body)), "parts of this loop over the module's globals, which a temporary would change");
                }
                return;
            }
        }
    }
}
