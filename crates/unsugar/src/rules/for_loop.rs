//! `for x in xs: body` →
//!
//! ```python
//! _loop0 = _op.loop(_op.iter(xs))
//! try:
//!     while _op.advance(_loop0):
//!         x = _op.current(_loop0)
//!         body
//! finally:
//!     del _loop0
//! ```
//!
//! <https://docs.python.org/3/reference/compound_stmts.html#the-for-statement>

mod head;
mod kept;
mod stopping;

pub(super) use head::Head;

use crate::code::{ClauseKind, Code, Effect};
use crate::lower::Lowerer;
use crate::{Function, Rule};
use ruff_python_ast::StmtFor;

type Body<'b, 'a> = &'b mut dyn FnMut(&mut Lowerer<'a>);

impl<'a> Lowerer<'a> {
    pub fn for_statement(&mut self, stmt: &'a StmtFor) {
        self.for_loop(self.head_of(stmt), &mut |this| this.suite(&stmt.body));
    }

    pub(super) fn for_loop(&mut self, head: Head<'a>, body: Body<'_, 'a>) {
        let at = head.at;
        self.save_operands(at.rule);
        if self.can_keep_loop(head) {
            return self.kept_loop(head, body);
        }
        let live = self.live_temporaries();
        let cursor = self.temporary(at, self.cursor_role(head));
        self.step(at, |this| {
            let start = this.new_cursor(head);
            this.set(at, cursor, start);
        });
        self.holding(live, |this| this.while_advancing(head, cursor, body));
    }

    /// `_op.loop(_op.iter(xs))`, or `_op.aiter(xs)`
    pub(super) fn new_cursor(&mut self, head: Head<'a>) -> Code<'a> {
        let (at, iterable) = (head.at, self.iterable_of(head, false));
        match head.is_async {
            true => self.operation(at, Function::AsyncIter, &[iterable]),
            false => {
                self.helper(at, Function::Loop, &[self.operation(at, Function::Iter, &[iterable])])
            }
        }
    }

    fn while_advancing(&mut self, head: Head<'a>, cursor: Code<'a>, body: Body<'_, 'a>) {
        if head.is_async || self.is_plain() {
            return self.until_stopped(head, cursor, body);
        }
        let at = head.at;
        self.repeat(head.header(), at, self.operation(at, Function::Advance, &[cursor]), |this| {
            let item = this.helper(at, Function::Current, &[cursor]).with_effect(Effect::None);
            this.step(at, |this| this.assign(at, head.target, item));
            body(this);
        });
        match head.orelse() {
            [] => {}
            orelse if self.on(Rule::ElseClause) || head.loses_jumps => {
                self.else_if(at, self.helper(at, Function::Exhausted, &[cursor]), orelse)
            }
            orelse => self.kept_suite(ClauseKind::Else, orelse),
        }
    }

    /// The loop over a cursor that exists already.
    pub(super) fn loop_over(&mut self, head: Head<'a>, cursor: Code<'a>, body: Body<'_, 'a>) {
        match self.is_only_run() || !(self.on(Rule::For) || head.is_async || self.is_plain()) {
            true => self.kept_loop_over(head, self.as_iterable(head, cursor), &[], body),
            false => self.while_advancing(head, cursor, body),
        }
    }
}
