//! `raise error from cause` →
//!
//! ```python
//! _exception = error
//! _cause = cause
//! if isinstance(_exception, type):
//!     _exception = _exception()
//! if isinstance(_cause, type):
//!     _cause = _cause()
//! BaseException.__cause__.__set__(_exception, _cause)
//! raise _exception
//! ```

use crate::code::Jump;
use crate::lower::{Lowerer, Origin};
use ruff_python_ast::Expr;

impl<'a> Lowerer<'a> {
    pub fn raise_from(&mut self, at: Origin, exception: &'a Expr, cause: &'a Expr) {
        let live = self.live_temporaries();
        let [error, reason] = [(exception, "exception"), (cause, "cause")].map(|(expr, role)| {
            let value = self.expr(expr);
            if expr.is_none_literal_expr() && role == "cause" {
                value
            } else {
                self.save(at, role, value)
            }
        });
        // An exception that a temporary holds would make a cycle with its own traceback.
        self.holding(live, |this| {
            for value in
                [error].into_iter().chain((!cause.is_none_literal_expr()).then_some(reason))
            {
                let is_class =
                    this.call_standard(at, "isinstance", &[value, this.standard("type")]);
                this.when(at, is_class, true, |it| it.set(at, value, it.call_of(at, value, &[])));
            }
            let descriptor = this.dot(at, this.standard("BaseException"), "__cause__");
            this.emit(this.method(at, descriptor, "__set__", &[error, reason]));
            this.jump(at, Jump::Raise, Some(error));
        });
    }
}
