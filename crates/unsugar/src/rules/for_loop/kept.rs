//! With its rule off, a `for` stays one, and only its parts are lowered.

use super::{Body, Head};
use crate::Rule;
use crate::code::{ClauseKind, Code};
use crate::lower::{Lowerer, Opening, edit};

impl<'a> Lowerer<'a> {
    pub(super) fn can_keep_loop(&self, head: Head<'a>) -> bool {
        // Only a cursor can tell afterwards whether the loop reached its end.
        !self.on(Rule::For) && (head.orelse().is_empty() || !self.on(Rule::ElseClause))
    }

    pub(super) fn kept_loop(&mut self, head: Head<'a>, body: Body<'_, 'a>) {
        let live = self.live_temporaries();
        let iterable = self.iterable_of(head, true);
        self.holding(live, |this| this.kept_loop_over(head, iterable, body));
    }

    pub(super) fn kept_loop_over(
        &mut self,
        head: Head<'a>,
        iterable: Code<'a>,
        body: Body<'_, 'a>,
    ) {
        let receiver = self.receiver(head.target, "item");
        let target = receiver.code();
        let body = |this: &mut Self| {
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
        self.kept_suite(ClauseKind::Plain, head.orelse());
    }
}
