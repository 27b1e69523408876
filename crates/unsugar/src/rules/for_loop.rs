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

use crate::code::{ClauseKind, Code, Effect, Export};
use crate::lower::{Lowerer, Origin, edit};
use crate::{Function, Rule, Version};
use ruff_python_ast::{Expr, Stmt, StmtFor};
use ruff_text_size::{Ranged, TextRange};

/// From here, an error of the iterator or the context manager points at its expression.
pub(super) const ERRORS_AT_EXPRESSION: Version = Version(13);

/// A `for` statement, or a clause of a comprehension.
#[derive(Clone, Copy)]
pub(super) struct Loop<'a> {
    at: Origin,
    is_async: bool,
    target: &'a Expr,
    /// The source's header, and the iterable in it.
    source: Option<(TextRange, TextRange)>,
    orelse: &'a [Stmt],
}

type Body<'b, 'a> = &'b mut dyn FnMut(&mut Lowerer<'a>);

impl<'a> Loop<'a> {
    pub fn new(at: Origin, is_async: bool, target: &'a Expr) -> Self {
        Self { at, is_async, target, source: None, orelse: &[] }
    }

    /// The role of the temporary that holds its cursor.
    pub fn role(self) -> &'static str {
        if self.is_async { "iterator" } else { "loop" }
    }

    fn header(self) -> Option<TextRange> {
        self.source.map(|(header, _)| header)
    }
}

impl<'a> Lowerer<'a> {
    pub fn for_statement(&mut self, stmt: &'a StmtFor) {
        let header = self.layout.header(&stmt.body);
        let at = Rule::For.at(if self.targets(ERRORS_AT_EXPRESSION) {
            stmt.iter.range()
        } else {
            header
        });
        let head = Loop {
            source: Some((header, stmt.iter.range())),
            orelse: &stmt.orelse,
            ..Loop::new(at.within(Rule::For.at(header)), stmt.is_async, &stmt.target)
        };
        self.for_loop(head, |this, can_stay| this.iterable(&stmt.iter, can_stay), &mut |this| {
            this.suite(&stmt.body)
        });
    }

    pub(super) fn for_loop(
        &mut self,
        head: Loop<'a>,
        iterable: impl FnOnce(&mut Self, bool) -> Code<'a>,
        body: Body<'_, 'a>,
    ) {
        self.save_operands(head.at.rule);
        let live = self.live_temporaries();
        // Only a cursor can tell afterwards whether the loop reached its end.
        if !self.on(Rule::For) && (head.orelse.is_empty() || !self.on(Rule::ElseClause)) {
            let iterable = iterable(self, true);
            return self.holding(live, |this| this.kept_loop(head, iterable, body));
        }
        let cursor = self.temporary(head.at, head.role());
        self.step(head.at, |this| {
            let iterable = iterable(this, false);
            this.set(head.at, cursor, this.cursor(head, iterable));
        });
        self.holding(live, |this| this.lowered_loop(head, cursor, body));
    }

    pub(super) fn cursor(&self, head: Loop<'a>, iterable: Code<'a>) -> Code<'a> {
        if head.is_async {
            return self.operation(head.at, Function::AsyncIter, &[iterable]);
        }
        self.helper(
            head.at,
            Function::Loop,
            &[self.operation(head.at, Function::Iter, &[iterable])],
        )
    }

    /// The loop over a cursor that exists already.
    pub(super) fn drive(&mut self, head: Loop<'a>, cursor: Code<'a>, body: Body<'_, 'a>) {
        // `async for` would call `__aiter__` a second time.
        if self.on(Rule::For) || head.is_async {
            self.lowered_loop(head, cursor, body);
        } else {
            self.kept_loop(head, cursor, body);
        }
    }

    fn kept_loop(&mut self, head: Loop<'a>, iterable: Code<'a>, body: Body<'_, 'a>) {
        let kept = self.kept_target(head.target);
        let item = if kept.is_some() { "" } else { self.fresh_name("item") };
        let target = kept.unwrap_or(Code::text(item));
        let body = |this: &mut Self| {
            if kept.is_none() {
                this.step(head.at, |this| {
                    let item = this.adopt(head.at, item);
                    this.assign(head.at, head.target, item);
                });
            }
            this.bind(head.target);
            body(this);
        };
        match head.source {
            Some((header, original)) => {
                let header =
                    self.patch(header, [edit(head.target, target), edit(original, iterable)]);
                self.kept_clause(ClauseKind::Loop, header, body);
            }
            None => self.clause(
                head.at,
                if head.is_async { "async for {} in {}:" } else { "for {} in {}:" },
                &[target, iterable],
                body,
            ),
        }
        self.kept_suite(ClauseKind::Plain, head.orelse);
    }

    fn lowered_loop(&mut self, head: Loop<'a>, cursor: Code<'a>, body: Body<'_, 'a>) {
        if head.is_async {
            return self.async_loop(head, cursor, body);
        }
        let at = head.at;
        self.clause_for(
            head.header(),
            at,
            "while {}:",
            &[self.operation(at, Function::Advance, &[cursor])],
            |this| {
                let item = this.helper(at, Function::Current, &[cursor]).with_effect(Effect::None);
                this.step(at, |this| this.assign(at, head.target, item));
                body(this);
            },
        );
        if !self.on(Rule::ElseClause) {
            self.kept_suite(ClauseKind::Plain, head.orelse);
        } else if !head.orelse.is_empty() {
            self.else_if(at, self.helper(at, Function::Exhausted, &[cursor]), head.orelse);
        }
    }

    fn async_loop(&mut self, head: Loop<'a>, iterator: Code<'a>, body: Body<'_, 'a>) {
        let at = head.at;
        self.loop_with_else(at, head.header(), head.orelse, |this, finish| {
            this.step(at, |this| {
                let variable = head.target.as_name_expr().map(|name| this.variable(name));
                let item = variable.unwrap_or_else(|| this.temporary(at, "item"));
                this.clause(at, "try:", &[], |this| {
                    this.line(
                        at,
                        "{} = await {}",
                        &[item, this.operation(at, Function::AsyncNext, &[iterator])],
                    );
                });
                let stop = this.export(at, Export::StopAsyncIteration);
                this.clause(at, "except {}:", &[stop], |this| {
                    // The iterator is released before the `else` runs.
                    if !head.orelse.is_empty() {
                        this.set(at, iterator, Code::text("None"));
                    }
                    finish(this);
                });
                if variable.is_none() {
                    this.assign(at, head.target, item);
                }
            });
            this.bind(head.target);
            body(this);
        });
    }
}
