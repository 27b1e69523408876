//! `except* E as e: handler` →
//!
//! ```python
//! except:
//!     _group0 = _op.star_group()
//!     if _op.star_match(_group0, E):
//!         try:
//!             try:
//!                 raise _op.star_pending(_group0)
//!             except _op.BaseException as e:
//!                 _op.star_restore(_group0)
//!                 handler
//!         except:
//!             _op.star_raised(_group0)
//!     if _op.star_remains(_group0):
//!         ...  # raise what is pending in the same way, and let it go on
//! ```

mod plain;

use crate::code::{Code, Export, Jump};
use crate::lower::{Header, Lowerer, Opening, Origin};
use crate::{Function, Rule};
use ruff_python_ast::{ExceptHandler, ExceptHandlerExceptHandler as Handler};
use ruff_text_size::Ranged;

impl<'a> Lowerer<'a> {
    pub fn except_star(&mut self, handlers: &'a [ExceptHandler]) {
        let at = Rule::ExceptStar.at(self.layout.line(handlers[0].start()).code);
        self.clause(at, Opening::ExceptAll, |this| {
            let live = this.live_temporaries();
            let group = this.save(at, "group", this.helper(at, Function::StarGroup, &[]));
            this.holding(live, |this| {
                for ExceptHandler::ExceptHandler(handler) in handlers {
                    this.star_handler(group, handler);
                }
                this.when(at, this.helper(at, Function::StarRemains, &[group]), true, |this| {
                    this.raise_pending(at, group);
                    this.clause(at, Opening::ExceptAll, |this| {
                        this.emit(this.helper(at, Function::StarRestore, &[group]));
                        this.jump(at, Jump::Raise, None);
                    });
                });
            });
        });
    }

    fn star_handler(&mut self, group: Code<'a>, handler: &'a Handler) {
        let header = self.layout.header(&handler.body);
        let at = Rule::ExceptStar.at(header);
        let test = |this: &mut Self| {
            let types = this.expr(handler.type_.as_deref()?);
            Some(this.operation(at, Function::StarMatch, &[group, types]))
        };
        let handle = |this: &mut Self| {
            let opening =
                handler.name.as_ref().map_or(Opening::ExceptAll, |name| Opening::Except {
                    class: this.export(at, Export::BaseException),
                    name: Some(Code::source(name.range)),
                });
            this.raise_pending(at, group);
            this.clause_for(Some(header), at, opening, |this| {
                this.emit(this.helper(at, Function::StarRestore, &[group]));
                this.suite(&handler.body);
            });
        };
        self.lead(header.start());
        self.branches(at, 1, |this, _| {
            this.branch_with(
                at,
                Header::Generated,
                test,
                |_| {},
                |this| {
                    this.clause(at, Opening::Try, handle);
                    this.clause(at, Opening::ExceptAll, |this| {
                        this.emit(this.helper(at, Function::StarRaised, &[group]))
                    });
                },
            )
        });
    }

    /// Only by catching it does an exception become the one that is being handled.
    fn raise_pending(&mut self, at: Origin, group: Code<'a>) {
        let pending = self.helper(at, Function::StarPending, &[group]);
        self.clause(at, Opening::Try, |this| this.jump(at, Jump::Raise, Some(pending)));
    }
}
