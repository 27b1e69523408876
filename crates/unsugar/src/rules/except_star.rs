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

use crate::code::{Code, Export};
use crate::lower::{Header, Lowerer, Origin};
use crate::{Function, Rule};
use ruff_python_ast::{ExceptHandler, ExceptHandlerExceptHandler as Handler};
use ruff_text_size::Ranged;

impl<'a> Lowerer<'a> {
    pub fn except_star(&mut self, handlers: &'a [ExceptHandler]) {
        let at = Rule::ExceptStar.at(self.layout.line(handlers[0].start()).code);
        self.clause(at, "except:", &[], |this| {
            let live = this.live_temporaries();
            let group = this.save(at, "group", this.helper(at, Function::StarGroup, &[]));
            this.holding(live, |this| {
                for ExceptHandler::ExceptHandler(handler) in handlers {
                    this.star_handler(group, handler);
                }
                this.clause(
                    at,
                    "if {}:",
                    &[this.helper(at, Function::StarRemains, &[group])],
                    |this| {
                        this.raise_pending(at, group);
                        this.clause(at, "except:", &[], |this| {
                            this.emit(this.helper(at, Function::StarRestore, &[group]));
                            this.jump(at, "raise", &[]);
                        });
                    },
                );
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
            let (text, holes) = match &handler.name {
                Some(name) => (
                    "except {} as {}:",
                    vec![this.export(at, Export::BaseException), Code::source(name.range)],
                ),
                None => ("except:", Vec::new()),
            };
            this.raise_pending(at, group);
            this.clause_for(Some(header), at, text, &holes, |this| {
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
                    this.clause(at, "try:", &[], handle);
                    this.clause(at, "except:", &[], |this| {
                        this.emit(this.helper(at, Function::StarRaised, &[group]))
                    });
                },
            )
        });
    }

    /// Only by catching it does an exception become the one that is being handled.
    fn raise_pending(&mut self, at: Origin, group: Code<'a>) {
        let pending = self.helper(at, Function::StarPending, &[group]);
        self.clause(at, "try:", &[], |this| this.jump(at, "raise {}", &[pending]));
    }
}
