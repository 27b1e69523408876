//! The loop that an exception stops: every `async for`, and in plain style every `for`.
//!
//! `async for x in xs: body` →
//!
//! ```python
//! _iterator0 = _op.aiter(xs)
//! try:
//!     while True:
//!         try:
//!             x = await _op.anext(_iterator0)
//!         except _op.StopAsyncIteration:
//!             break
//!         body
//! finally:
//!     del _iterator0
//! ```
//!
//! <https://docs.python.org/3/reference/compound_stmts.html#the-async-for-statement>

use super::{Body, Head};
use crate::Function;
use crate::code::{Code, Export};
use crate::lower::{Lowerer, Opening};

impl<'a> Lowerer<'a> {
    pub(super) fn until_stopped(&mut self, head: Head<'a>, iterator: Code<'a>, body: Body<'_, 'a>) {
        self.loop_with_else(head.at, head.header(), head.orelse(), |this, finish| {
            this.step(head.at, |this| this.take_next(head, iterator, finish));
            this.bind(head.target);
            body(this);
        });
    }

    fn take_next(&mut self, head: Head<'a>, iterator: Code<'a>, finish: &dyn Fn(&mut Self)) {
        let at = head.at;
        // Assigning to anything but a variable may raise that exception itself.
        let name = head.target.as_name_expr().filter(|_| !self.has_prepared_namespace());
        let variable = name.filter(|it| !self.is_mapped(&it.id)).map(|name| self.variable(name));
        let item = variable.unwrap_or_else(|| self.temporary(at, "item"));
        let (next, class) = match head.is_async {
            true => (Function::AsyncNext, self.export(at, Export::StopAsyncIteration)),
            false => (Function::Next, self.standard("StopIteration")),
        };
        self.clause(at, Opening::Try, |this| {
            let next = this.awaited_if(head.is_async, at, this.operation(at, next, &[iterator]));
            this.set(at, item, next);
        });
        self.clause(at, Opening::Except { class, name: None }, |this| {
            // The iterator is released before the `else` runs.
            if !head.orelse().is_empty() && this.releases_temporaries() {
                this.set(at, iterator, Code::text("None"));
            }
            finish(this);
        });
        if variable.is_none() {
            self.assign(at, head.target, item);
        }
    }
}
