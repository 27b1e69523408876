//! `try`, which is core. Only an exception type that needs statements changes its shape.

use super::{Lowerer, Opening, Temporary, edit};
use crate::code::{ClauseKind, Code, Jump};
use crate::{Rule, RuleSet};
use ruff_python_ast::{ExceptHandler, StmtTry};
use ruff_text_size::Ranged;

impl<'a> Lowerer<'a> {
    pub(super) fn try_statement(&mut self, stmt: &'a StmtTry) {
        if stmt.is_star && self.is_plain() && self.splits_groups(stmt) {
            return self.split_groups(stmt);
        }
        if self.lowers_else() && !stmt.orelse.is_empty() {
            return self.try_else(stmt);
        }
        self.try_and_handlers(stmt, |_| {});
        self.kept_suite(ClauseKind::TryElse, &stmt.orelse);
        self.kept_suite(ClauseKind::Finally, &stmt.finalbody);
    }

    /// The `try` clause, with `last` added to its end, and the `except` clauses.
    pub fn try_and_handlers(&mut self, stmt: &'a StmtTry, last: impl FnOnce(&mut Self)) {
        self.kept_clause(ClauseKind::Try, Code::source(self.layout.header(&stmt.body)), |this| {
            this.suite(&stmt.body);
            last(this);
        });
        let has_helpers = stmt.is_star && !self.is_plain();
        if has_helpers && self.lowers(Rule::ExceptStar.at(stmt)) && !self.is_only_run() {
            return self.except_star(&stmt.handlers);
        }
        let mut headers: Vec<_> =
            stmt.handlers.iter().map(|handler| self.kept_handler(handler)).collect();
        if stmt.is_star && headers.iter().any(Option::is_none) {
            if has_helpers {
                return self.except_star(&stmt.handlers);
            }
            let why = "the types of this `except*`, which would need statements";
            for (header, handler) in headers.iter_mut().zip(&stmt.handlers) {
                if header.is_none() {
                    self.warn(Rule::ExceptStar.at(self.layout.line(handler.start()).code), why);
                    *header = self.with_rules(RuleSet::NONE, |this| this.kept_handler(handler));
                }
            }
        }
        self.handlers(&stmt.handlers, &headers, &[]);
    }

    fn kept_handler(
        &mut self,
        ExceptHandler::ExceptHandler(handler): &'a ExceptHandler,
    ) -> Option<Code<'a>> {
        let at = Rule::Boolean.at(self.layout.header(&handler.body));
        self.attempt(at, |this| this.keep_in_place(at, handler.type_.as_deref()))
    }

    /// `held` are the temporaries of earlier handlers' types, which each block must delete.
    fn handlers(
        &mut self,
        handlers: &'a [ExceptHandler],
        headers: &[Option<Code<'a>>],
        held: &[Temporary<'a>],
    ) {
        for (index, ExceptHandler::ExceptHandler(handler)) in handlers.iter().enumerate() {
            let range = self.layout.header(&handler.body);
            self.lead(range.start());
            let clause = |this: &mut Self, header, held: &[Temporary<'a>]| {
                this.kept_clause(ClauseKind::Except, header, |this| {
                    this.delete(held);
                    this.suite(&handler.body);
                })
            };
            if let Some(header) = headers[index] {
                clause(self, header, held);
                continue;
            }
            // Catch everything, run the statements, and raise it again for the clauses that are left.
            let at = Rule::Boolean.at(range);
            return self.clause(at, Opening::ExceptAll, |this| {
                this.delete(held);
                let live = this.live_temporaries();
                let types = handler.type_.as_deref().map(|types| edit(types, this.expr(types)));
                let header = this.patch(range, types);
                this.holding_for_header(live, |this, held| {
                    this.clause(at, Opening::Try, |this| this.jump(at, Jump::Raise, None));
                    clause(this, header, held);
                    this.handlers(&handlers[index + 1..], &headers[index + 1..], held);
                });
            });
        }
    }
}
