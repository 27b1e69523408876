//! `assert test, message` →
//!
//! ```python
//! if __debug__:
//!     if not test:
//!         raise _op.AssertionError(message)
//! ```

use crate::code::{Code, Export};
use crate::lower::{Leaf, Lowerer, edit};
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
        if !self.on(Rule::Assert)
            && let Some(kept) =
                self.attempt(assert, |this| this.in_place(|this| this.kept_assert(assert)))
        {
            return self.emit(kept);
        }
        let at = Rule::Assert.at(assert);
        let raises = Rule::Assert.at(if self.targets(RAISES_AT_TEST) {
            assert.test.range()
        } else {
            assert.range
        });
        self.clause(at, "if __debug__:", &[], |this| {
            this.unless(at, &assert.test, |this| {
                let class = this.export(raises, Export::AssertionError);
                match assert.msg.as_deref().map(|message| this.expr(message)) {
                    Some(message) => this.jump(raises, "raise {}({})", &[class, message]),
                    None => this.jump(raises, "raise {}", &[class]),
                }
            });
        });
    }

    fn kept_assert(&mut self, assert: &'a StmtAssert) -> Code<'a> {
        let test = edit(&*assert.test, self.condition(&assert.test, Leaf::Plain));
        let message = assert.msg.as_deref().map(|message| edit(message, self.expr(message)));
        self.patch(assert, [test].into_iter().chain(message))
    }
}
