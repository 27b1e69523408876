//! With no temporary to delete, a case's body can stand inside its last test:
//!
//! ```python
//! _pending = True
//! if isinstance(subject, Point):
//!     ...
//!         _pending = False
//!         body
//! if _pending:
//!     ...  # the next case
//! ```

use super::MAX_NESTED_TESTS;
use super::pattern::{self, Step};
use crate::Rule;
use crate::code::{Code, Line};
use crate::lower::{Flag, Leaf, Lowerer, Opening, Origin};
use ruff_python_ast::{MatchCase, Pattern};
use ruff_text_size::TextRange;

impl<'a> Lowerer<'a> {
    /// Whether `case` fits in the header of an `if` or an `elif`.
    pub(super) fn is_one_test(&self, case: &MatchCase) -> bool {
        let compares = |it: &Pattern| it.is_match_value() || it.is_match_singleton();
        case.guard.is_none()
            && match &case.pattern {
                Pattern::MatchOr(or) => !self.on(Rule::Boolean) && or.patterns.iter().all(compares),
                other => compares(other) || pattern::always_matches(other),
            }
    }

    pub(super) fn cases_in_turn(&mut self, at: Origin, cases: &'a [MatchCase], subject: Code<'a>) {
        let pending = self.flag(at, Flag::Pending);
        // Whether a case so far can run its body and go on.
        let mut is_needed = false;
        let (lines, ()) = self.detached(|this| {
            for (index, case) in cases.iter().enumerate() {
                let (at, header) = (Rule::Match.at(&case.pattern), this.layout.header(&case.body));
                let is_guarded = is_needed;
                let mut body = |this: &mut Self| {
                    let body = this.block(|this| this.suite(&case.body));
                    if index + 1 < cases.len() && !body.last().is_some_and(Line::is_jump) {
                        is_needed = true;
                        this.set_flag(at, pending, false);
                    }
                    this.extend(body);
                };
                let mut attempt = |this: &mut Self| {
                    let steps = this.case_steps(at, case, subject);
                    this.body_if_passed(at, header, &steps, &mut body);
                };
                this.lead(header.start());
                this.borrowing_names(|this| match is_guarded {
                    true => this.when(at, pending, true, attempt),
                    false => attempt(this),
                });
            }
        });
        if is_needed {
            self.set_flag(at, pending, true);
        }
        self.extend(lines);
    }

    fn body_if_passed(
        &mut self,
        at: Origin,
        header: TextRange,
        steps: &[Step<'a>],
        body: &mut dyn FnMut(&mut Self),
    ) {
        if steps.iter().filter(|step| step.is_test()).count() > MAX_NESTED_TESTS {
            let matched = self.flag(at, Flag::Matched);
            self.set_if_passed(at, matched, steps);
            return self.clause_for(Some(header), at, Opening::If(matched), body);
        }
        let (before, rest) =
            steps.split_at(steps.iter().position(Step::is_test).unwrap_or(steps.len()));
        before.iter().for_each(|step| self.perform(at, step));
        let [next, rest @ ..] = rest else { return body(self) };
        let opening = Opening::If(self.test(at, next, Leaf::Statement));
        let source = Some(header).filter(|_| !rest.iter().any(Step::is_test));
        self.clause_for(source, at, opening, |this| this.body_if_passed(at, header, rest, body));
    }
}
