//! `x = a if test else b` →
//!
//! ```python
//! if test:
//!     x = a
//! else:
//!     x = b
//! ```

use crate::Rule;
use crate::code::Code;
use crate::lower::{Flag, Header, Leaf, Lowerer, Origin, Sink, edit};
use ruff_python_ast::{Expr, ExprIf};

impl<'a> Lowerer<'a> {
    /// `leaf` is given where only its truth is needed.
    pub fn conditional(&mut self, conditional: &'a ExprIf, leaf: Option<Leaf>) -> Code<'a> {
        let at = Rule::Conditional.at(conditional);
        if let Some(kept) = self.kept(at, |this| this.kept_conditional(conditional, leaf)) {
            return kept;
        }
        if leaf.is_some() {
            let flag = self.flag(at, Flag::Test);
            self.choose(conditional, &|this, at, value| this.condition_into(at, flag, value));
            return flag;
        }
        let result = self.temporary(at, "value");
        self.conditional_into(conditional, Sink::Temporary(result));
        result
    }

    pub fn conditional_into(&mut self, conditional: &'a ExprIf, sink: Sink<'a>) {
        self.choose(conditional, &|this, at, value| this.deliver(at, value, sink));
    }

    /// One `if` statement for all of `a if p else b if q else c`.
    fn choose(&mut self, conditional: &'a ExprIf, deliver: &dyn Fn(&mut Self, Origin, &'a Expr)) {
        let choices = choices(conditional);
        self.branches(Rule::Conditional.at(conditional), choices.len() + 1, |this, index| {
            let (test, value) = match choices.get(index) {
                Some(choice) => (Some(&*choice.test), &*choice.body),
                None => (None, &*choices[index - 1].orelse),
            };
            let at = Rule::Conditional.at(test.unwrap_or(value));
            this.branch(at, Header::Generated, test, |this| {
                deliver(this, Rule::Conditional.at(value), value)
            })
        });
    }

    /// All of `a if p else b if q else c` is one attempt, so that a long one is not tried again
    /// from each `else`.
    fn kept_conditional(
        &mut self,
        conditional: &'a ExprIf,
        leaf: Option<Leaf>,
    ) -> Option<Code<'a>> {
        let choices = choices(conditional);
        let mut edits =
            vec![edit(&*conditional.test, self.condition(&conditional.test, Leaf::Plain))];
        self.in_place(|this| {
            for (index, ExprIf { test, body, .. }) in choices.iter().enumerate() {
                if index > 0 {
                    edits.push(edit(&**test, this.condition(test, Leaf::Plain)));
                }
                edits.push(edit(&**body, this.value_or_condition(body, leaf)));
            }
            let last = &*choices[choices.len() - 1].orelse;
            edits.push(edit(last, this.value_or_condition(last, leaf)));
        })?;
        Some(self.patch(conditional, edits))
    }
}

fn choices(conditional: &ExprIf) -> Vec<&ExprIf> {
    std::iter::successors(Some(conditional), |choice| choice.orelse.as_if_expr()).collect()
}
