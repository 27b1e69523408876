//! `pass` → `"pass"`

use crate::Rule;
use crate::code::Code;
use crate::lower::Lowerer;
use ruff_text_size::TextRange;

/// A statement that does nothing. If it `is_first` in its scope, a string would be the docstring.
pub(crate) fn idle(is_first: bool) -> &'static str {
    if is_first { "0" } else { "\"pass\"" }
}

impl<'a> Lowerer<'a> {
    /// What stands for the statement at `range`, which does nothing.
    pub fn pass(&self, range: TextRange) -> Code<'a> {
        self.template(Rule::Pass.at(range), idle(self.frame.first == Some(range.start())), &[])
    }
}
