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
use crate::lower::{Flag, FrameKind, Lowerer, Opening, Origin, Receiver, edit};
use crate::{Function, Rule, Version};
use ruff_python_ast::{Expr, StmtWith, WithItem};
use ruff_text_size::{Ranged, TextRange};

/// From here, an object that lacks either method gives a TypeError, and not an AttributeError.
const RAISES_TYPE_ERROR: Version = Version(11);

impl<'a> Lowerer<'a> {
    pub fn with_statement(&mut self, stmt: &'a StmtWith) {
        let (header, live) = (self.layout.header(&stmt.body), self.live_temporaries());
        if !self.must_yield(stmt.is_async)
            && let Some(kept) =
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
        let lowers = self.on(Rule::With) || self.must_yield(stmt.is_async);
        if lowers && self.is_plain() {
            self.plain_with(at, header, item, stmt.is_async, body);
        } else if lowers {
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
        let call = |this: &mut Self, function| {
            this.awaited_if(is_async, at, this.operation(at, function, &[manager]))
        };
        self.step(at, |this| {
            let value = this.expr(&item.context_expr);
            this.set(at, manager, this.operation(at, manage, &[value]));
        });
        let entered = call(self, enter);
        let deferred = self.enter(at, item, entered);
        self.clause_for(header, at, Opening::Try, |this| {
            deferred.into_iter().for_each(|receiver| this.receive(at, receiver));
            body(this);
        });
        self.clause(at, Opening::ExceptAll, |this| {
            let result = call(this, exit_raised);
            let propagates = this.operation(at, Function::Propagates, &[result]);
            this.when(at, propagates, true, |this| this.jump(at, Jump::Raise, None));
        });
        self.clause(at, Opening::Finally, |this| {
            let result = call(this, exit);
            this.discard(at, result);
            this.delete(&held);
        });
    }

    /// As PEP 343 has it.
    fn plain_with(
        &mut self,
        at: Origin,
        header: Option<TextRange>,
        item: &'a WithItem,
        is_async: bool,
        body: impl FnOnce(&mut Self),
    ) {
        let manager = self.expr(&item.context_expr);
        let manager = self.save(at, "manager", manager);
        let names = if is_async { ["__aenter__", "__aexit__"] } else { ["__enter__", "__exit__"] };
        let [enter, exit] = names.map(|name| self.temporary(at, name));
        let look_up = |this: &mut Self| {
            this.set(at, enter, this.special_method(at, manager, names[0]));
            this.set(at, exit, this.special_method(at, manager, names[1]));
        };
        if self.targets(RAISES_TYPE_ERROR) {
            self.clause(at, Opening::Try, look_up);
            self.except(at, "AttributeError", None, |this, _| {
                this.fail(at, "TypeError", "not a context manager")
            });
        } else {
            look_up(self);
        }
        let call = |this: &mut Self, method, arguments: &[Code<'a>]| {
            this.awaited_if(is_async, at, this.call_of(at, method, arguments))
        };
        let entered = call(self, enter, &[manager]);
        let deferred = self.enter(at, item, entered);
        let (normal, none) = (self.flag(at, Flag::NormalExit), Code::text("None"));
        self.set_flag(at, normal, true);
        self.clause_for(header, at, Opening::Try, |this| {
            deferred.into_iter().for_each(|receiver| this.receive(at, receiver));
            body(this);
        });
        self.clause(at, Opening::ExceptAll, |this| {
            this.set_flag(at, normal, false);
            let details = this.template(at, "*{}()", &[this.standard("sys.exc_info")]);
            let swallows = call(this, exit, &[manager, details]);
            this.when(at, swallows, false, |this| this.jump(at, Jump::Raise, None));
        });
        self.clause(at, Opening::Finally, |this| {
            this.when(at, normal, true, |this| {
                let result = call(this, exit, &[manager, none, none, none]);
                this.discard(at, result);
            });
        });
    }

    /// Evaluates `entered`. An assignment of it that can fail is left for inside the `try`.
    fn enter(&mut self, at: Origin, item: &'a WithItem, entered: Code<'a>) -> Option<Receiver<'a>> {
        match item.optional_vars.as_deref() {
            None => self.discard(at, entered),
            Some(target @ Expr::Name(_)) if self.frame.kind != FrameKind::CustomClass => {
                self.assign(at, target, entered)
            }
            Some(target) => {
                let receiver = Receiver::Temporary(self.fresh_name("entered"), target);
                self.set(at, receiver.code(), entered);
                return Some(receiver);
            }
        }
        None
    }
}
