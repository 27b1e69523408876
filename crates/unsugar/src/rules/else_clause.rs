//! The `else` of a loop or a `try` becomes an `if` after it.
//!
//! ```python
//! _completed0 = False
//! try:
//!     body
//!     _completed0 = True
//! except E:
//!     handler
//! if _completed0:
//!     orelse
//! ```
//!
//! `while` is here too: with a test that needs statements, it takes the same shape.

use crate::Rule;
use crate::code::{ClauseKind, Code, Jump, Role};
use crate::lower::{Flag, Header, Leaf, Lowerer, Opening, Origin, Temporary, edit};
use ruff_python_ast::{Stmt, StmtTry, StmtWhile};
use ruff_text_size::TextRange;

impl<'a> Lowerer<'a> {
    pub fn lowers_else(&self) -> bool {
        self.on(Rule::ElseClause) && !self.is_only_run()
    }

    pub fn try_else(&mut self, stmt: &'a StmtTry) {
        let at = Rule::ElseClause.at(self.layout.header(&stmt.body));
        let name = self.fresh_name(Flag::Completed.role());
        self.with_flag(at, name, false, |this, completed| {
            let without_finally = |this: &mut Self| {
                let end = Rule::ElseClause.at(this.layout.header(&stmt.orelse));
                this.try_and_handlers(stmt, |this| {
                    this.emit_as(
                        Role::Bookkeeping,
                        this.template(end, "{} = {}", &[completed, Code::text("True")]),
                    );
                });
                this.else_if(at, completed, &stmt.orelse);
            };
            if stmt.finalbody.is_empty() {
                return without_finally(this);
            }
            this.clause(at, Opening::Try, without_finally);
            this.kept_suite(ClauseKind::Finally, &stmt.finalbody);
        });
    }

    pub fn while_statement(&mut self, stmt: &'a StmtWhile) {
        let header = self.layout.header(&stmt.body);
        let at = Rule::ElseClause.at(header);
        if (stmt.orelse.is_empty() || !(self.lowers_else() || self.may_lose_jumps(&stmt.body)))
            && let Some(test) = self.attempt(at, |this| {
                this.in_place(|this| this.condition(&stmt.test, Leaf::Statement))
            })
        {
            let kept = self.patch(header, [edit(&*stmt.test, test)]);
            let is_endless = stmt.test.as_boolean_literal_expr().is_some_and(|it| it.value);
            let test = self.kept_test(if is_endless { Code::text("True") } else { test });
            let body = self.block(|this| this.suite(&stmt.body));
            self.push_test(ClauseKind::Loop, kept, test, Some(header.end()), body);
            return self.kept_suite(ClauseKind::Else, &stmt.orelse);
        }
        self.loop_with_else(at, None, &stmt.orelse, |this, finish| {
            this.branches(at, 2, |this, index| match index {
                0 => this.branch(at, Header::Replaced(header), Some(&stmt.test), |this| {
                    this.suite(&stmt.body)
                }),
                _ => this.branch(at, Header::Generated, None, finish),
            });
        });
    }

    /// `while True:`, whose `body` is given the way to end it so that `orelse` runs.
    pub(super) fn loop_with_else(
        &mut self,
        at: Origin,
        header: Option<TextRange>,
        orelse: &'a [Stmt],
        body: impl FnOnce(&mut Self, &dyn Fn(&mut Self)),
    ) {
        if self.is_only_run() && !orelse.is_empty() {
            return self.while_pending(at, orelse, body);
        }
        let repeat = |this: &mut Self, exhausted: Option<Code<'a>>| {
            this.repeat(header, at, Code::text("True"), |this| {
                body(this, &|this| {
                    exhausted.into_iter().for_each(|flag| this.set(at, flag, Code::text("True")));
                    this.jump(at, Jump::Break, None);
                });
            });
        };
        if orelse.is_empty() {
            return repeat(self, None);
        }
        let name = self.fresh_name(Flag::Exhausted.role());
        self.with_flag(at, name, false, |this, exhausted| {
            repeat(this, Some(exhausted));
            this.else_if(at, exhausted, orelse);
        });
    }

    /// The same with the interpreter's own `else`, which a flag in the header leads to.
    fn while_pending(
        &mut self,
        at: Origin,
        orelse: &'a [Stmt],
        body: impl FnOnce(&mut Self, &dyn Fn(&mut Self)),
    ) {
        let live = self.live_temporaries();
        let pending = self.flag(at, Flag::Pending);
        let held = self.disown(live);
        self.set(at, pending, Code::text("True"));
        self.repeat(None, at, pending, |this| {
            body(this, &|this| this.set(at, pending, Code::text("False")))
        });
        self.loop_else(at, &held, orelse);
        self.delete_if_bound(&held);
    }

    /// The `else` of a loop that stays one, which first deletes the temporaries of its header.
    pub(super) fn loop_else(&mut self, at: Origin, held: &[Temporary<'a>], orelse: &'a [Stmt]) {
        if held.is_empty() {
            return self.kept_suite(ClauseKind::Else, orelse);
        }
        self.clause(at, Opening::Else, |this| {
            this.delete_if_bound(held);
            this.suite(orelse);
        });
    }

    /// `if test:` in the place of the source's `else:`, which has no line event of its own.
    pub(super) fn else_if(&mut self, at: Origin, test: Code<'a>, orelse: &'a [Stmt]) {
        let header = self.layout.header(orelse);
        self.lead(header.start());
        self.clause_for(Some(header), Rule::ElseClause.at(at.range), Opening::If(test), |this| {
            this.suite(orelse)
        });
    }
}
