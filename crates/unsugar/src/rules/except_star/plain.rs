//! In plain style, `try: body` with `except* E as e: handler` →
//!
//! ```python
//! _caught = None
//! try:
//!     body
//! except BaseException as _error:
//!     _caught = _error
//! if _caught is not None:
//!     _rest = _caught  # in a group, if it is not one
//!     _raised = []
//!     _match, _rest = _rest.split(E)
//!     if _match is not None:
//!         try:
//!             try:
//!                 raise _match
//!             except BaseException as e:
//!                 handler
//!         except BaseException as _error:
//!             _raised.append(_error)
//!     ...  # raise what was raised, and the rest
//! ```
//!
//! <https://docs.python.org/3/reference/compound_stmts.html#except-star>

use crate::code::{ClauseKind, Code, Effect, Jump};
use crate::lower::{Lowerer, Opening, Origin};
use crate::{Function, Rule};
use ruff_python_ast::helpers::any_over_expr;
use ruff_python_ast::statement_visitor::{StatementVisitor, walk_stmt};
use ruff_python_ast::{CmpOp, ExceptHandler, ExceptHandlerExceptHandler as Handler};
use ruff_python_ast::{Expr, Stmt, StmtTry};
use ruff_text_size::Ranged;

/// Finds a `raise` that may send the handler's own part on.
struct Reraise<'a> {
    name: Option<&'a str>,
    is_found: bool,
}

impl StatementVisitor<'_> for Reraise<'_> {
    fn visit_stmt(&mut self, stmt: &Stmt) {
        let is_part = |raised: &Expr| raised.as_name_expr().map(|it| it.id.as_str()) == self.name;
        if let Stmt::Raise(raise) = stmt {
            self.is_found |= raise.exc.as_deref().is_none_or(|it| it.is_name_expr() && is_part(it));
        }
        walk_stmt(self, stmt);
    }
}

impl<'a> Lowerer<'a> {
    /// Whether an `except*` of `stmt`, which may have to stay, has such an expression in its types.
    pub fn has_in_star_header(&self, stmt: &Stmt, is_it: fn(&Expr) -> bool) -> bool {
        let stmt = stmt.as_try_stmt().filter(|stmt| stmt.is_star && self.is_plain());
        let handlers = stmt.into_iter().flat_map(|stmt| &stmt.handlers);
        let mut types = handlers.filter_map(|it| it.as_except_handler()?.type_.as_deref());
        types.any(|types| any_over_expr(types, is_it))
    }

    /// Whether `stmt` is to be lowered, and can be.
    pub fn splits_groups(&mut self, stmt: &'a StmtTry) -> bool {
        let obstacle = |ExceptHandler::ExceptHandler(handler): &'a ExceptHandler| {
            let mut reraise = Reraise { name: handler.name.as_deref(), is_found: false };
            reraise.visit_body(&handler.body);
            let is_group =
                |it: &Expr| self.is_builtin(it, &["ExceptionGroup", "BaseExceptionGroup"]);
            let why = if reraise.is_found {
                "only the interpreter can put a part that is raised again back into its group"
            } else if handler.type_.as_deref().is_some_and(|it| any_over_expr(it, &is_group)) {
                "`except*` refuses to catch a group, which `split` would not"
            } else {
                return None;
            };
            Some((self.layout.header(&handler.body), why))
        };
        if !self.on(Rule::ExceptStar) {
            return false;
        }
        let obstacle = stmt.handlers.iter().find_map(obstacle);
        obstacle.inspect(|(header, why)| self.warn(Rule::ExceptStar.at(header), why)).is_none()
    }

    pub fn split_groups(&mut self, stmt: &'a StmtTry) {
        let at = Rule::ExceptStar.at(self.layout.line(stmt.handlers[0].start()).code);
        let without_finally = |this: &mut Self| {
            let caught = this.save(at, "caught", Code::text("None"));
            let header = Code::source(this.layout.header(&stmt.body));
            this.kept_clause(ClauseKind::Try, header, |this| this.suite(&stmt.body));
            this.except(at, "BaseException", Some("error"), |it, error| it.set(at, caught, error));
            this.if_some(at, caught, |this| this.handle_parts(at, caught, &stmt.handlers));
            if !stmt.orelse.is_empty() {
                let header = this.layout.header(&stmt.orelse);
                this.lead(header.start());
                this.clause_for(Some(header), at, Opening::Else, |this| this.suite(&stmt.orelse));
            }
        };
        if stmt.finalbody.is_empty() {
            return without_finally(self);
        }
        self.clause(at, Opening::Try, without_finally);
        self.kept_suite(ClauseKind::Finally, &stmt.finalbody);
    }

    fn if_some(&mut self, at: Origin, value: Code<'a>, body: impl FnOnce(&mut Self)) {
        self.when(at, self.relation(at, value, CmpOp::IsNot, Code::text("None")), true, body);
    }

    fn handle_parts(&mut self, at: Origin, caught: Code<'a>, handlers: &'a [ExceptHandler]) {
        let group_of = |this: &Self, errors| {
            this.call_standard(at, "BaseExceptionGroup", &[this.quoted(""), errors])
        };
        let class = self.standard("BaseExceptionGroup");
        let is_group = self.call_standard(at, "isinstance", &[caught, class]);
        let rest = self.save(at, "rest", caught);
        self.when(at, is_group, false, |it| {
            it.set(at, rest, group_of(it, it.tuple(at, &[caught])))
        });
        let raised = self.save(at, "raised", self.helper(at, Function::BuildList, &[]));
        let parts = self.loose(|this| this.temporary(at, "parts"));
        for ExceptHandler::ExceptHandler(handler) in handlers {
            self.lead(handler.start());
            // They are evaluated even if nothing is left.
            let types = handler.type_.as_deref().map_or(Code::text("()"), |types| self.expr(types));
            let types =
                if types.effect == Effect::Any { self.save(at, "classes", types) } else { types };
            self.if_some(at, rest, |this| this.handle_part(handler, [types, parts, rest, raised]));
        }
        self.if_some(at, rest, |this| {
            this.when(at, is_group, false, |this| this.jump(at, Jump::Raise, Some(caught)));
            this.emit(this.method(at, raised, "append", &[rest]));
        });
        self.when(at, self.has_length(at, raised, CmpOp::Eq, 1), true, |this| {
            this.jump(at, Jump::Raise, Some(this.index(at, raised, this.number(0))))
        });
        self.when(at, self.has_length(at, raised, CmpOp::Gt, 1), true, |this| {
            this.jump(at, Jump::Raise, Some(group_of(this, raised)))
        });
    }

    fn handle_part(&mut self, handler: &'a Handler, [types, parts, rest, raised]: [Code<'a>; 4]) {
        let header = self.layout.header(&handler.body);
        let at = Rule::ExceptStar.at(header);
        self.set(at, parts, self.method(at, rest, "split", &[types]));
        self.set(at, rest, self.index(at, parts, self.number(1)));
        let part = self.index(at, parts, self.number(0));
        self.if_some(at, part, |this| {
            this.clause(at, Opening::Try, |this| {
                this.clause(at, Opening::Try, |this| this.jump(at, Jump::Raise, Some(part)));
                let name = handler.name.as_ref().map(|name| Code::source(name.range));
                let opening = Opening::Except { class: this.standard("BaseException"), name };
                this.clause_for(Some(header), at, opening, |this| this.suite(&handler.body));
            });
            this.except(at, "BaseException", Some("error"), |this, error| {
                this.emit(this.method(at, raised, "append", &[error]))
            });
        });
    }
}
