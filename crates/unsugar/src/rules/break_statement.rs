//! `while test: ...; break; rest` →
//!
//! ```python
//! _looping = True
//! while _looping:
//!     if test:
//!         ...
//!         _looping = False
//!         if _looping:
//!             rest
//!     else:
//!         _looping = False
//! ```

use crate::Rule;
use crate::code::{ClauseKind, Jump, Kind, Line};
use crate::lower::{Deferral, Flag, Jumps, Lowerer, Opening, own_statements};
use ruff_python_ast::Stmt;

impl<'a> Lowerer<'a> {
    /// Whether the loop around `body` may lose its jumps, and so must be a `while` with no `else`.
    pub fn may_lose_jumps(&self, body: &[Stmt]) -> bool {
        let jumps = |stmt: &&Stmt| match stmt {
            Stmt::Return(_) => self.on(Rule::Finally),
            _ => matches!(stmt, Stmt::Break(_) | Stmt::Continue(_)),
        };
        self.unravels_loops() && own_statements(body).iter().any(jumps)
    }

    pub fn without_jumps(&mut self, statement: &'a [Line<'a>]) {
        let [Line::Clause(clause), ..] = statement else { return self.extend(statement) };
        let (at, jumps) = (Rule::Break.at(clause.header.range), Jumps::LOOP.out_of(clause.body));
        if clause.kind != ClauseKind::Loop || !jumps.any() {
            return self.extend(statement);
        }
        let is_simple = statement.len() == 1 && !jumps.meet_cleanup(clause.body, false);
        let Some(&test) = clause.test.filter(|_| is_simple) else {
            self.warn(
                at,
                "a jump of this loop meets a `finally` or a `with`, where no flag can do",
            );
            return self.extend(statement);
        };
        let looping = jumps.has(Jump::Break).then(|| self.flow_flag(at, Flag::Looping));
        let going = match looping {
            Some(looping) if !jumps.has(Jump::Continue) => looping,
            _ => self.flow_flag(at, Flag::Going),
        };
        let remember = |this: &mut Self, jump, _| {
            let looping = looping.filter(|_| jump == Jump::Break && jumps.has(Jump::Continue));
            looping.into_iter().for_each(|looping| this.set_flag(at, looping, false));
        };
        let round = |this: &mut Self| {
            if jumps.has(Jump::Continue) {
                this.set_flag(at, going, true);
            }
            this.defer(
                clause.body,
                &Deferral { at, jumps: Jumps::LOOP, going, remember: &remember },
            );
        };
        let Some(looping) = looping else {
            return self.with_blocks(statement, |this, _| round(this));
        };
        self.set_flag(at, looping, true);
        self.clause_for(clause.source(), at, Opening::While(looping), |this| {
            if matches!(test.kind, Kind::Text("True")) {
                return round(this);
            }
            this.when(at, test, true, round);
            this.clause(at, Opening::Else, |this| this.set_flag(at, looping, false));
        });
    }
}
