//! A loop over the module's own globals, which fails if a temporary is added while it runs.

use super::{FrameKind, Lowerer};
use crate::rule::Group;
use crate::{Rule, RuleSet};
use ruff_python_ast::StmtFor;

impl<'a> Lowerer<'a> {
    pub(super) fn iterates_over_globals(&self, stmt: &StmtFor) -> bool {
        let at_top_level = self.frame.kind == FrameKind::Module;
        self.frame.has_global_temporaries()
            && self.scopes.namespaces.is_view(&stmt.iter, at_top_level)
    }

    pub(super) fn without_new_globals(&mut self, stmt: &'a StmtFor) {
        // With its attribute as written, a second rewrite knows the loop again.
        let operators = Group::Operators.rules().without(RuleSet::of([Rule::Attribute]));
        let temporaries = self.frame.temporaries.len();
        let needs_none = |this: &mut Self| {
            this.for_statement(stmt);
            this.frame.temporaries.len() == temporaries
        };
        if self.retreat(|| [operators], needs_none).is_some() {
            let why =
                "parts of this loop over the module's globals, which a temporary would change";
            self.warn(Rule::For.at(self.layout.header(&stmt.body)), why);
        }
    }
}
