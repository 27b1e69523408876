//! `match` → `if` and `elif`, with each pattern's tests one inside the other.
//!
//! ```python
//! _matched0 = False                           # case [0, y]:
//! if _op.match_sequence(subject, 2):
//!     _items0 = _op.unpack(subject, 2)
//!     if _op.match_value(_op.item(_items0, 0), 0):
//!         y = _op.item(_items0, 1)
//!         _matched0 = True
//! if _matched0:
//!     body
//! ```

mod in_turn;
mod pattern;
mod plain;

use crate::code::{ClauseKind, Code, Kind};
use crate::lower::{Flag, Header, Leaf, Lowerer, Origin, edit};
use crate::{Function, Rule};
use pattern::Step;
use ruff_python_ast::{MatchCase, StmtMatch};
use ruff_text_size::Ranged;

/// With more tests than this, a pattern's come one after the other.
const MAX_NESTED_TESTS: usize = 8;

impl<'a> Lowerer<'a> {
    pub fn match_statement(&mut self, stmt: &'a StmtMatch) {
        let (header, live) = (self.layout.line(stmt.start()).code, self.live_temporaries());
        let subject = self.expr(&stmt.subject);
        let at = Rule::Match.at(header);
        // A `match` that stays needs a `finally` for the temporaries of its subject.
        let can_stay =
            (!self.is_only_run() || self.live_temporaries() == live) && !self.maps_names();
        if can_stay
            && let Some(cases) =
                self.kept(at, |this| this.in_place(|this| this.kept_cases(&stmt.cases)))
        {
            let header = self.patch(header, [edit(&*stmt.subject, subject)]);
            return self.holding(live, |this| {
                this.kept_clause(ClauseKind::Match, header, |this| {
                    for (case, header) in stmt.cases.iter().zip(cases) {
                        this.lead(case.start());
                        this.kept_clause(ClauseKind::Case, header, |this| this.suite(&case.body));
                    }
                });
            });
        }
        // `case _:` alone leaves nothing but its body.
        self.count_as_changed();
        self.mark_line(at);
        let is_plain = stmt.subject.is_name_expr() || matches!(subject.kind, Kind::Text(_));
        let subject = if is_plain && subject.is_stable() {
            // As the source's own text, it would take a debugger back to the `match` line.
            let name = subject.is_kept().then(|| Code::text(&self.layout.source[subject.range]));
            name.unwrap_or(subject).written_at(subject.written)
        } else {
            self.save(at, "subject", subject)
        };
        if !self.releases_temporaries() && !stmt.cases.iter().all(|case| self.is_one_test(case)) {
            return self.cases_in_turn(at, &stmt.cases, subject);
        }
        // The subject is released when a case has been chosen, or none.
        let held = self.disown(live);
        let is_exhaustive = stmt
            .cases
            .last()
            .is_some_and(|case| case.guard.is_none() && pattern::always_matches(&case.pattern));
        let count = stmt.cases.len() + usize::from(!is_exhaustive && !held.is_empty());
        self.branches(at, count, |this, index| {
            let Some(case) = stmt.cases.get(index) else {
                let last = Rule::Match.at(&stmt.cases[index - 1].pattern);
                return this
                    .branch(at, Header::Generated, None, |this| this.delete_on_line(last, &held));
            };
            let at = Rule::Match.at(&case.pattern);
            let steps = this.case_steps(at, case, subject);
            // With one test at most, `if` can make it, and needs no flag.
            let tests = steps.iter().filter(|step| step.is_test()).count();
            let deciding = if tests > 1 {
                steps.len()
            } else {
                steps.iter().position(Step::is_test).map_or(0, |test| test + 1)
            };
            let (deciding, rest) = steps.split_at(deciding);
            let entry = |this: &mut Self| rest.iter().for_each(|step| this.perform(at, step));
            let header = Header::Replaced(this.layout.header(&case.body));
            this.branch_with(
                at,
                header,
                |this| this.case_test(at, deciding, tests),
                entry,
                |this| {
                    if let Some(chosen) = this.milestone(at.within(at), Function::Matched) {
                        this.emit(chosen);
                    }
                    if tests == 0 {
                        this.mark_line(at);
                    }
                    this.delete(&held);
                    this.suite(&case.body);
                },
            )
        });
    }

    fn case_steps(&mut self, at: Origin, case: &'a MatchCase, subject: Code<'a>) -> Vec<Step<'a>> {
        let mut steps = self.steps(at.within(at), &case.pattern, subject);
        if let Some(guard) = case.guard.as_deref() {
            let reached = self.milestone(Rule::Match.at(guard).within(at), Function::AsBool);
            steps.extend(reached.map(Step::Test));
            steps.push(Step::Guard(guard));
        }
        if self.is_plain() && !self.on(Rule::Boolean) {
            self.conjoin(at, &mut steps);
        }
        steps
    }

    /// For a recorder only: a call that is always true, and tells how far a case has come.
    fn milestone(&self, at: Origin, function: Function) -> Option<Code<'a>> {
        (self.options.first_site).map(|_| self.operation(at, function, &[Code::text("True")]))
    }

    fn kept_cases(&mut self, cases: &'a [MatchCase]) -> Vec<Code<'a>> {
        let kept = |case: &'a MatchCase| {
            let header = self.layout.header(&case.body);
            let guard =
                case.guard.as_deref().map(|guard| edit(guard, self.condition(guard, Leaf::Plain)));
            self.patch(header, guard)
        };
        cases.iter().map(kept).collect()
    }

    fn case_test(&mut self, at: Origin, steps: &[Step<'a>], tests: usize) -> Option<Code<'a>> {
        let (last, before) = steps.split_last()?;
        if tests == 1 {
            before.iter().for_each(|step| self.perform(at, step));
            return Some(self.test(at, last, Leaf::Statement));
        }
        let matched = self.flag(at, Flag::Matched);
        self.set_if_passed(at, matched, steps);
        Some(matched)
    }

    /// Takes `steps` until a test fails, and sets `flag` to whether none did.
    fn set_if_passed(&mut self, at: Origin, flag: Code<'a>, steps: &[Step<'a>]) {
        let tests = steps.iter().filter(|step| step.is_test()).count();
        if tests > MAX_NESTED_TESTS {
            return self.step(at, |this| this.flat_steps(at, flag, steps));
        }
        if tests > usize::from(steps.last().is_some_and(Step::is_test)) {
            self.set(at, flag, Code::text("False"));
        }
        self.step(at, |this| this.nested_steps(at, flag, steps));
    }

    fn nested_steps(&mut self, at: Origin, flag: Code<'a>, steps: &[Step<'a>]) {
        let (before, rest) =
            steps.split_at(steps.iter().position(Step::is_test).unwrap_or(steps.len()));
        before.iter().for_each(|step| self.perform(at, step));
        match rest {
            [] => self.set(at, flag, Code::text("True")),
            [last] => self.set_to_test(at, flag, last),
            [next, rest @ ..] => {
                let test = self.test(at, next, Leaf::Bool);
                self.when(at, test, true, |this| this.nested_steps(at, flag, rest));
            }
        }
    }

    fn flat_steps(&mut self, at: Origin, flag: Code<'a>, steps: &[Step<'a>]) {
        // Each is bound from the start, so that it can be deleted wherever the pattern fails.
        for name in steps.iter().flat_map(Step::temporaries) {
            let temporary = self.adopt(at, name);
            self.set(at, temporary, Code::text("None"));
        }
        self.set(at, flag, Code::text("True"));
        for run in steps.split_inclusive(Step::is_test) {
            self.when(at, flag, true, |this| {
                for step in run {
                    match step {
                        Step::Let(name, value) => this.set(at, Code::text(name), *value),
                        Step::Store(..) | Step::Run(_) => this.perform(at, step),
                        Step::Any(alternatives, _) => this.first_passing(at, flag, alternatives),
                        _ => this.set_to_test(at, flag, step),
                    }
                }
            });
        }
    }

    /// A step that cannot fail.
    fn perform(&mut self, at: Origin, step: &Step<'a>) {
        match step {
            Step::Let(name, value) => {
                let temporary = self.adopt(at, name);
                self.set(at, temporary, *value);
            }
            Step::Store(variable, value) => self.set(at, *variable, *value),
            Step::Run(lines) => self.extend(lines),
            _ => {}
        }
    }

    fn set_to_test(&mut self, at: Origin, flag: Code<'a>, step: &Step<'a>) {
        if let Step::Guard(guard) = step {
            return self.condition_into(Rule::Match.at(*guard), flag, guard);
        }
        let mut test = self.test(at, step, Leaf::Bool);
        if matches!(step, Step::Equal(_)) && !self.on(Rule::Truth) {
            test = self.helper(at, Function::AsBool, &[test]);
        }
        self.set(at, flag, test);
    }

    fn test(&mut self, at: Origin, step: &Step<'a>, leaf: Leaf) -> Code<'a> {
        match step {
            Step::Test(test) | Step::Equal(test) => *test,
            Step::Guard(guard) => self.condition(guard, leaf),
            Step::Any(alternatives, captured) => {
                for name in captured {
                    self.perform(at, &Step::Let(name, Code::text("None")));
                }
                let flag = self.flag(at, Flag::Any);
                self.first_passing(at, flag, alternatives);
                flag
            }
            Step::Let(..) | Step::Store(..) | Step::Run(_) => Code::text("True"),
        }
    }

    fn first_passing(&mut self, at: Origin, flag: Code<'a>, alternatives: &[Vec<Step<'a>>]) {
        self.set_if_passed(at, flag, &alternatives[0]);
        for steps in &alternatives[1..] {
            self.when(at, flag, false, |this| this.set_if_passed(at, flag, steps));
        }
    }
}
