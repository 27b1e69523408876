//! A loop over the module's own globals, which fails if a temporary is added while it runs.

use super::{FrameKind, Lowerer, RuleFilter};
use crate::Rule;
use ruff_python_ast::StmtFor;

impl<'a> Lowerer<'a> {
    pub(super) fn iterates_over_globals(&self, stmt: &StmtFor) -> bool {
        let at_top_level = self.frame.kind == FrameKind::Module;
        self.frame.has_global_temporaries()
            && self.scopes.namespaces.is_view(&stmt.iter, at_top_level)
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
