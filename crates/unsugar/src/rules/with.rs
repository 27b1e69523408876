//! `with a as x: body` →
//!
//! ```python
//! _with0 = _op.manager(a)
//! x = _op.enter(_with0)
//! try:
//!     body
//! except:
//!     if _op.propagates(_op.exit_raised(_with0)):
//!         raise
//! finally:
//!     _op.exit(_with0)
//!     del _with0
//! ```

use crate::code::{ClauseKind, Code, Jump};
use crate::lower::{FrameKind, Lowerer, Opening, Origin, Receiver, edit};
use crate::{Function, Rule};
use ruff_python_ast::{Expr, StmtWith, WithItem};
use ruff_text_size::{Ranged, TextRange};

impl<'a> Lowerer<'a> {
    pub fn with_statement(&mut self, stmt: &'a StmtWith) {
        let (header, live) = (self.layout.header(&stmt.body), self.live_temporaries());
        if let Some(kept) =
            self.kept(Rule::With.at(header), |this| this.kept_with_header(header, &stmt.items))
        {
            let kind = ClauseKind::With(stmt.items.len().try_into().unwrap_or(u16::MAX / 2));
            return self.holding_for_header(live, |this, held| {
                this.kept_clause(kind, kept, |this| {
                    this.delete(held);
                    // A manager may swallow the error of a later one, but then the body does not run.
                    stmt.items
                        .iter()
                        .filter_map(|item| item.optional_vars.as_deref())
                        .for_each(|target| this.bind(target));
                    this.suite(&stmt.body);
                });
            });
        }
        self.with_items(stmt, &stmt.items);
    }

    fn kept_with_header(&mut self, header: TextRange, items: &'a [WithItem]) -> Option<Code<'a>> {
        let mut edits = Vec::new();
        for (index, WithItem { context_expr, optional_vars, .. }) in items.iter().enumerate() {
            let lower = |this: &mut Self| this.expr(context_expr);
            edits.push(edit(
                context_expr,
                if index == 0 { lower(self) } else { self.in_place(lower)? },
            ));
            if let Some(target) = optional_vars.as_deref() {
                edits.push(edit(target, self.kept_target(target)?));
            }
        }
        Some(self.patch(header, edits))
    }

    /// Each item has a statement of its own, around those that follow.
    fn with_items(&mut self, stmt: &'a StmtWith, items: &'a [WithItem]) {
        let [item, rest @ ..] = items else {
            return self.suite(&stmt.body);
        };
        let whole = self.layout.header(&stmt.body);
        let at = self.blame(Rule::With, whole, &item.context_expr);
        let explained = match stmt.items.len() {
            1 => whole,
            _ => item.range(),
        };
        let (at, header) = (at.within(Rule::With.at(explained)), rest.is_empty().then_some(whole));
        let body = |this: &mut Self| this.with_items(stmt, rest);
        if self.on(Rule::With) {
            self.lowered_with(at, header, item, stmt.is_async, body);
        } else {
            self.kept_with(at, header, item, stmt.is_async, body);
        }
    }

    fn kept_with(
        &mut self,
        at: Origin,
        header: Option<TextRange>,
        item: &'a WithItem,
        is_async: bool,
        body: impl FnOnce(&mut Self),
    ) {
        let live = self.live_temporaries();
        let manager = self.expr(&item.context_expr);
        let receiver = item.optional_vars.as_deref().map(|target| self.receiver(target, "entered"));
        let opening = Opening::With { is_async, manager, target: receiver.map(Receiver::code) };
        self.holding_for_header(live, |this, held| {
            this.clause_for(header, at, opening, |this| {
                this.delete(held);
                receiver.into_iter().for_each(|receiver| this.receive(at, receiver));
                body(this);
            });
        });
    }

    fn lowered_with(
        &mut self,
        at: Origin,
        header: Option<TextRange>,
        item: &'a WithItem,
        is_async: bool,
        body: impl FnOnce(&mut Self),
    ) {
        let [manage, enter, exit_raised, exit] = match is_async {
            true => [
                Function::AsyncManager,
                Function::AsyncEnter,
                Function::AsyncExitRaised,
                Function::AsyncExit,
            ],
            false => [Function::Manager, Function::Enter, Function::ExitRaised, Function::Exit],
        };
        let live = self.live_temporaries();
        let manager = self.temporary(at, "with").written_at(&item.context_expr);
        let held = self.disown(live);
        let call = |this: &Self, function| {
            let call = this.operation(at, function, &[manager]);
            if is_async { this.template(at, "await {}", &[call]) } else { call }
        };
        self.step(at, |this| {
            let value = this.expr(&item.context_expr);
            this.set(at, manager, this.operation(at, manage, &[value]));
        });
        // An assignment that can fail belongs inside the `try`.
        let mut deferred = None;
        match item.optional_vars.as_deref() {
            None => self.emit(call(self, enter)),
            Some(target @ Expr::Name(_)) if self.frame.kind != FrameKind::CustomClass => {
                self.assign(at, target, call(self, enter))
            }
            Some(target) => {
                let entered =
                    deferred.insert(Receiver::Temporary(self.fresh_name("entered"), target)).code();
                self.set(at, entered, call(self, enter));
            }
        }
        self.clause_for(header, at, Opening::Try, |this| {
            deferred.into_iter().for_each(|receiver| this.receive(at, receiver));
            body(this);
        });
        self.clause(at, Opening::ExceptAll, |this| {
            let propagates = this.operation(at, Function::Propagates, &[call(this, exit_raised)]);
            this.when(at, propagates, true, |this| this.jump(at, Jump::Raise, None));
        });
        self.clause(at, Opening::Finally, |this| {
            this.emit(call(this, exit));
            this.delete(&held);
        });
    }
}
