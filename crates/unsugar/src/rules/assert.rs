//! `assert test, message` →
//!
//! ```python
//! if __debug__:
//!     if not test:
//!         raise _op.AssertionError(message)
//! ```

use crate::code::{Code, Export, Jump};
use crate::lower::{Leaf, Lowerer, Opening, edit};
use crate::{Rule, Version};
use ruff_python_ast::StmtAssert;
use ruff_text_size::Ranged;

/// From here, a traceback points at the test, and not at the whole statement.
const RAISES_AT_TEST: Version = Version(13);

impl<'a> Lowerer<'a> {
    pub fn assert(&mut self, assert: &'a StmtAssert) {
        if self.options.keep_asserts {
            return self.emit(Code::source(assert.range));
        }
        let at = Rule::Assert.at(assert);
        if let Some(kept) = self.kept(at, |this| this.in_place(|this| this.kept_assert(assert))) {
            return self.emit(kept);
        }
        let raises = Rule::Assert.at(if self.targets(RAISES_AT_TEST) {
            assert.test.range()
        } else {
            assert.range
        });
        self.clause(at, Opening::If(Code::text("__debug__")), |this| {
            this.unless(at, &assert.test, |this| {
                let class = this.export(raises, Export::AssertionError);
                let message = assert.msg.as_deref().map(|message| this.expr(message));
                let error = message
                    .map_or(class, |message| this.template(raises, "{}({})", &[class, message]));
                this.jump(raises, Jump::Raise, Some(error));
            });
        });
    }

    fn kept_assert(&mut self, assert: &'a StmtAssert) -> Code<'a> {
        let test = edit(&*assert.test, self.condition(&assert.test, Leaf::Plain));
        let message = assert.msg.as_deref().map(|message| edit(message, self.expr(message)));
        self.patch(assert, [test].into_iter().chain(message))
    }
}
