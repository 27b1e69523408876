//! Tries to keep a construct as written, and takes it back if a part of it needs statements.

use super::{Counts, Lowerer};
use crate::code::Code;
use ruff_text_size::Ranged;

/// Everything that lowering changes.
#[derive(Clone, Copy)]
pub(super) struct Snapshot {
    pub lines: usize,
    waiting: usize,
    saved: usize,
    taken: usize,
    live: usize,
    declared: usize,
    lent: usize,
    uses_runtime: bool,
    bound: usize,
    warnings: usize,
    pub counts: Counts,
}

impl<'a> Lowerer<'a> {
    pub(super) fn snapshot(&self) -> Snapshot {
        Snapshot {
            lines: self.lines.len(),
            waiting: self.operands.waiting.len(),
            saved: self.operands.saved,
            taken: self.temporaries.taken_count(),
            live: self.temporaries.live.len(),
            declared: self.frame.temporaries.len(),
            lent: self.frame.lent.len(),
            uses_runtime: self.frame.uses_runtime.get(),
            bound: self.names.bound_count(),
            warnings: self.warnings.len(),
            counts: self.counts.get(),
        }
    }

    pub(super) fn restore(&mut self, snapshot: Snapshot) {
        self.lines.truncate(snapshot.lines);
        self.operands.waiting.truncate(snapshot.waiting);
        self.operands.saved = snapshot.saved;
        self.temporaries.give_back(snapshot.taken);
        self.temporaries.live.truncate(snapshot.live);
        self.frame.temporaries.truncate(snapshot.declared);
        self.frame.lent.truncate(snapshot.lent);
        self.frame.uses_runtime.set(snapshot.uses_runtime);
        self.names.forget_bound(snapshot.bound);
        self.warnings.truncate(snapshot.warnings);
        self.counts.set(snapshot.counts);
    }

    /// The result of `keep`, which leaves no trace if it gives up. A failure is remembered by
    /// `key`, or nested attempts would take exponential time.
    pub fn attempt<T>(
        &mut self,
        key: impl Ranged,
        keep: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        if self.forced.contains(&key.range()) {
            return None;
        }
        let snapshot = self.snapshot();
        let kept = keep(self);
        if kept.is_none() {
            self.restore(snapshot);
            self.forced.insert(key.range());
        }
        kept
    }

    /// Within an attempt, lowers a part that runs conditionally, repeatedly or in another scope.
    /// `None` if it needs statements, since they have nowhere to stand.
    pub fn in_place<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let lines = self.lines.len();
        let result = lower(self);
        (self.lines.len() == lines).then_some(result)
    }

    /// `node` as written with its `children` lowered, unless one of them needs statements.
    pub fn try_keep(
        &mut self,
        node: impl Ranged,
        children: impl IntoIterator<Item = &'a ruff_python_ast::Expr>,
    ) -> Option<Code<'a>> {
        self.attempt(node.range(), |this| this.in_place(|this| this.keep(node, children)))
    }
}
