//! With its rule off, a `for` stays one, and only its parts are lowered. In output that is
//! [only run](Lowerer::is_only_run), it stays one over its cursor:
//!
//! ```python
//! for x in _op.loop(_op.iter(xs)):
//!     body
//! ```

use super::{Body, Head};
use crate::code::{ClauseKind, Code};
use crate::lower::{Lowerer, Opening, Temporary, edit};
use crate::{Function, Rule};

impl<'a> Lowerer<'a> {
    pub(super) fn can_keep_loop(&self, head: Head<'a>) -> bool {
        // Only a cursor can tell afterwards whether the loop reached its end.
        let stays = !self.on(Rule::For) && (head.orelse().is_empty() || !self.on(Rule::ElseClause));
        (stays || self.is_only_run()) && !self.must_yield(head.is_async) && !head.loses_jumps
    }

    pub(super) fn kept_loop(&mut self, head: Head<'a>, body: Body<'_, 'a>) {
        let live = self.live_temporaries();
        let iterable = match self.on(Rule::For) {
            true => {
                let cursor = self.new_cursor(head);
                self.as_iterable(head, cursor)
            }
            false => self.iterable_of(head, true),
        };
        self.holding_for_header(live, |this, held| this.kept_loop_over(head, iterable, held, body));
    }

    /// `async for` would call an iterator's own `__aiter__` a second time.
    pub(super) fn as_iterable(&self, head: Head<'a>, cursor: Code<'a>) -> Code<'a> {
        if head.is_async { self.helper(head.at, Function::AsyncLoop, &[cursor]) } else { cursor }
    }

    /// `held` are the temporaries of `iterable`, unless something around the loop deletes them.
    pub(in crate::rules) fn kept_loop_over(
        &mut self,
        head: Head<'a>,
        iterable: Code<'a>,
        held: &[Temporary<'a>],
        body: Body<'_, 'a>,
    ) {
        let receiver = self.receiver(head.target, "item");
        let target = receiver.code();
        let body = |this: &mut Self| {
            this.delete_if_bound(held);
            this.receive(head.at, receiver);
            this.bind(head.target);
            body(this);
        };
        match head.header() {
            Some(header) => {
                let edits = [edit(head.target, target), edit(head.iterable, iterable)];
                self.kept_clause(ClauseKind::Loop, self.patch(header, edits), body);
            }
            None => self.clause(
                head.at,
                Opening::For { is_async: head.is_async, target, iterable },
                body,
            ),
        }
        self.loop_else(head.at, held, head.orelse());
    }
}
