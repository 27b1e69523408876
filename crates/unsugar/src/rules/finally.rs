//! `try: body` with `finally: cleanup` →
//!
//! ```python
//! try:
//!     body
//! except:
//!     cleanup
//!     raise
//! cleanup
//! ```
//!
//! A `return`, `break` or `continue` in the body waits until after the cleanup.

use crate::Rule;
use crate::code::{ClauseKind, Code, Jump, Kind, Line, MAX_BLOCKS, Role};
use crate::lower::{Deferral, Flag, Jumps, Lowerer, Opening, Origin, clauses, edit};
use ruff_text_size::{TextLen, TextRange};

/// Whether `test` holds for a simple statement of this scope.
fn has_line(lines: &[Line<'_>], test: &impl Fn(Role, Code<'_>) -> bool) -> bool {
    lines.iter().any(|line| match line {
        Line::Simple(simple) => test(simple.role, simple.code),
        Line::Clause(clause) => {
            clause.kind != ClauseKind::Definition && has_line(clause.body, test)
        }
        Line::Lead(_) => false,
    })
}

fn returns_value(role: Role, code: Code<'_>) -> bool {
    role == Role::Jump(Jump::Return)
        && match code.kind {
            Kind::Template(template) => template.holes.len() > 1,
            _ => code.range.len() > "return".text_len(),
        }
}

impl<'a> Lowerer<'a> {
    pub fn without_finally(&mut self, statement: &'a [Line<'a>]) {
        let [protected @ .., Line::Clause(finally)] = statement else {
            return self.extend(statement);
        };
        if finally.kind != ClauseKind::Finally {
            return self.extend(statement);
        }
        let (at, jumps) = (Rule::Finally.at(finally.header.range), Jumps::ALL.out_of(protected));
        let obstacle = if jumps.meet_cleanup(protected, false) {
            Some("a jump to this `finally` passes a `with` or another, where no flag can do")
        } else if has_line(finally.body, &|role, _| role == Role::Inert) {
            Some("this `finally` has a declaration, which cannot be written twice")
        } else if finally.nesting.blocks > MAX_BLOCKS {
            Some("this `finally`, whose rewrite would nest deeper than CPython allows")
        } else {
            None
        };
        if let Some(why) = obstacle {
            self.warn(at, why);
            return self.extend(statement);
        }

        let going = jumps.any().then(|| self.flow_flag(at, Flag::Going));
        going.into_iter().for_each(|going| self.set_flag(at, going, true));
        let result = has_line(protected, &returns_value)
            .then(|| self.loose(|this| this.temporary(at, "returned")));
        let waiting = self.waiting_jumps(at, jumps);
        let remember = |this: &mut Self, jump, code| {
            if let Some(result) = result.filter(|_| jump == Jump::Return) {
                this.keep_returned(code, result);
            }
            let flag = waiting.iter().find(|(other, _)| *other == jump).and_then(|(_, flag)| *flag);
            flag.into_iter().for_each(|flag| this.set_flag(at, flag, true));
        };
        let emit = |this: &mut Self, lines| match going {
            Some(going) => {
                this.defer(lines, &Deferral { at, jumps: Jumps::ALL, going, remember: &remember })
            }
            None => this.extend(lines),
        };
        let leads = protected.iter().rev().take_while(|line| matches!(line, Line::Lead(_)));
        let (protected, leads) = protected.split_at(protected.len() - leads.count());
        match clauses(protected).count() {
            1 => self.with_blocks(protected, |this, clause| emit(this, clause.body)),
            _ => self.clause(at, Opening::Try, |this| emit(this, protected)),
        }
        self.extend(leads);
        self.clause_for(finally.source(), at, Opening::ExceptAll, |this| {
            this.extend(finally.body);
            this.jump(at, Jump::Raise, None);
        });
        self.extend(finally.body);
        for (jump, flag) in waiting {
            let value = result.filter(|_| jump == Jump::Return);
            if let Some(test) = flag.or(going) {
                self.when(at, test, flag.is_some(), |this| this.jump(at, jump, value));
            }
        }
    }

    /// Each kind of jump, with a flag to tell it from the others if there are any.
    fn waiting_jumps(&mut self, at: Origin, jumps: Jumps) -> Vec<(Jump, Option<Code<'a>>)> {
        let mut kinds = vec![
            (Jump::Return, Flag::Returning),
            (Jump::Break, Flag::Breaking),
            (Jump::Continue, Flag::Continuing),
        ];
        kinds.retain(|(jump, _)| jumps.has(*jump));
        let mut flag = |role| {
            let flag = self.flow_flag(at, role);
            self.set_flag(at, flag, false);
            flag
        };
        kinds.iter().map(|(jump, role)| (*jump, (kinds.len() > 1).then(|| flag(*role)))).collect()
    }

    /// `return value` → `result = value`
    fn keep_returned(&mut self, statement: Code<'a>, result: Code<'a>) {
        let at = Rule::Finally.at(statement.range);
        let edits = match statement.kind {
            _ if !returns_value(Role::Jump(Jump::Return), statement) => {
                return self.set(at, result, Code::text("None"));
            }
            Kind::Template(template) => return self.set(at, result, template.holes[1]),
            Kind::Patched { edits, .. } => edits,
            _ => &[],
        };
        let keyword = TextRange::at(at.range.start(), "return".text_len());
        let keyword = edit(keyword, self.template(at, "{} =", &[result]));
        self.emit(self.patch(at.range, edits.iter().copied().chain([keyword])));
    }
}
