//! `if test: body` with `else: orelse` →
//!
//! ```python
//! _in_if = test
//! _in_else = True
//! while _in_if:
//!     body
//!     _in_if = False
//!     _in_else = False
//! while _in_else:
//!     orelse
//!     _in_else = False
//! ```
//!
//! A block clears the flags last, so the statements in it can use the same ones.

use crate::Rule;
use crate::code::{Clause, ClauseKind, Code, Line};
use crate::lower::{Flag, Jumps, Lowerer, Opening, clauses};

/// Those of `if`, `else` and `elif`, once they have been needed.
type Flags<'a> = [Option<Code<'a>>; 3];

fn ends_in_jump(clause: &Clause<'_>) -> bool {
    clause.body.last().is_some_and(Line::is_jump)
}

impl<'a> Lowerer<'a> {
    pub fn without_if(&mut self, statement: &'a [Line<'a>], flags: &mut Flags<'a>) {
        let [Line::Clause(first), ..] = statement else { return self.extend(statement) };
        // If it was lowered with fewer rules, or its loop keeps its jumps, there has been a warning.
        if !matches!(first.kind, ClauseKind::If | ClauseKind::FlagTest)
            || first.test.is_none()
            || Jumps::LOOP.out_of(statement).any()
        {
            return self.extend(statement);
        }
        // It is true while no branch has been taken. There is none until one can end.
        let mut in_else = None;
        for (index, line) in statement.iter().enumerate() {
            let Line::Clause(clause) = line else {
                self.extend(&[*line]);
                continue;
            };
            let at = Rule::If.at(clause.header.range);
            let mut flag = |this: &mut Self, slot: usize| {
                let role = [Flag::InIf, Flag::InElse, Flag::InElif][slot];
                *flags[slot].get_or_insert_with(|| this.flow_flag(at, role))
            };
            let is_last = clauses(&statement[index + 1..]).next().is_none();
            let (test, cleared) = match (clause.test.copied(), in_else) {
                (None, None) => return self.extend(clause.body),
                (None, Some(in_else)) => (in_else, [Some(in_else), None]),
                (Some(test), None) if ends_in_jump(clause) => (test, [None, None]),
                (Some(test), None) => {
                    let in_if = flag(self, 0);
                    self.set(at, in_if, test);
                    in_else = (!is_last).then(|| flag(self, 1));
                    in_else.into_iter().for_each(|in_else| self.set_flag(at, in_else, true));
                    (in_if, [Some(in_if), in_else])
                }
                (Some(test), Some(in_else)) => {
                    let (in_if, in_elif) = (flag(self, 0), flag(self, 2));
                    self.set(at, in_elif, in_else);
                    self.clause(at, Opening::While(in_elif), |this| {
                        this.set(at, in_if, test);
                        this.set_flag(at, in_elif, false);
                    });
                    (in_if, [Some(in_if), Some(in_else).filter(|_| !is_last)])
                }
            };
            self.clause_for(clause.source(), at, Opening::While(test), |this| {
                this.extend(clause.body);
                let cleared = cleared.into_iter().flatten().filter(|_| !ends_in_jump(clause));
                cleared.for_each(|flag| this.set_flag(at, flag, false));
            });
        }
    }
}
