//! Decides what is lowered, and takes a lowering back when it turns out not to do.
//!
//! A rule asks [`Lowerer::kept`] or [`Lowerer::lowers`] about each construct, so a single instance
//! can be lowered while its rule is off.

use super::{Lowerer, Origin};
use crate::code::Code;
use crate::{Rule, RuleSet};
use ruff_python_ast::Expr;
use ruff_text_size::TextRange;
use rustc_hash::FxHashSet;

#[derive(Default)]
pub(super) struct Selection {
    /// The selected rules, less any that are suspended here.
    rules: RuleSet,
    /// Constructs that cannot stay as written, whether or not their rule is on.
    forced: FxHashSet<(Rule, TextRange)>,
}

impl Selection {
    pub fn of(rules: RuleSet, forced: &[Origin]) -> Self {
        Self { rules, forced: forced.iter().map(|at| (at.rule, at.range)).collect() }
    }
}

impl<'a> Lowerer<'a> {
    /// Whether the output is to be free of the rule's sugar.
    pub fn on(&self, rule: Rule) -> bool {
        self.selection.rules.contains(rule)
    }

    /// Whether this construct is to be lowered.
    pub fn lowers(&self, at: Origin) -> bool {
        self.on(at.rule) || self.is_forced(at)
    }

    fn is_forced(&self, at: Origin) -> bool {
        self.selection.forced.contains(&(at.rule, at.range))
    }

    /// The construct as `keep` leaves it, unless its rule is on or `keep` gives up.
    pub fn kept<T>(&mut self, at: Origin, keep: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        if self.on(at.rule) { None } else { self.attempt(at, keep) }
    }

    /// The same for a construct that may stay even if the rule that would lower it is on.
    pub fn attempt<T>(
        &mut self,
        at: Origin,
        keep: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        if self.is_forced(at) {
            return None;
        }
        let kept = self.tentatively(keep);
        if kept.is_none() {
            // Or nested attempts would take exponential time.
            self.selection.forced.insert((at.rule, at.range));
        }
        kept
    }

    /// Within an attempt, lowers a part that runs conditionally, repeatedly or in another scope.
    /// `None` if it needs statements, since they have nowhere to stand.
    pub fn in_place<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let lines = self.output.lines.len();
        let result = lower(self);
        (self.output.lines.len() == lines).then_some(result)
    }

    /// The source at `at` with its `children` lowered, unless one of them needs statements.
    pub fn keep_in_place(
        &mut self,
        at: Origin,
        children: impl IntoIterator<Item = &'a Expr>,
    ) -> Option<Code<'a>> {
        self.in_place(|this| this.keep(at.range, children))
    }

    /// Lowers with only those of the current rules that are in `allowed`.
    pub fn with_rules<T>(&mut self, allowed: RuleSet, lower: impl FnOnce(&mut Self) -> T) -> T {
        // What a suspended rule forced can stay as written now.
        let fewer = Selection::of(self.selection.rules.intersection(allowed), &[]);
        let all = std::mem::replace(&mut self.selection, fewer);
        let result = lower(self);
        self.selection = all;
        result
    }

    /// Runs `lower` until it accepts its own output: with the current rules, then with each of
    /// `fewer`, and at last with none. Returns one of the rules that had to go, if any did.
    pub(super) fn retreat<const N: usize>(
        &mut self,
        fewer: impl FnOnce() -> [RuleSet; N],
        mut lower: impl FnMut(&mut Self) -> bool,
    ) -> Option<Rule> {
        let mut is_accepted =
            |this: &mut Self| this.tentatively(|this| lower(this).then_some(())).is_some();
        if is_accepted(self) {
            return None;
        }
        let current = self.selection.rules;
        let mut fewer = fewer().into_iter().filter(|rules| current.intersection(*rules) != current);
        let allowed = fewer.find(|rules| self.with_rules(*rules, &mut is_accepted));
        if allowed.is_none() {
            self.with_rules(RuleSet::NONE, lower);
        }
        self.selection.rules.without(allowed.unwrap_or(RuleSet::NONE)).iter().next()
    }

    /// The result of `lower`, which leaves no trace if there is none.
    pub(super) fn tentatively<T>(
        &mut self,
        lower: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        let (output, frame) = (self.output.checkpoint(), self.frame.checkpoint());
        let (operands, temporaries) = (self.operands.checkpoint(), self.temporaries.checkpoint());
        let bound = self.names.bound_count();
        let result = lower(self);
        if result.is_none() {
            self.output.rewind(output);
            self.frame.rewind(frame);
            self.operands.rewind(operands);
            self.temporaries.rewind(temporaries);
            self.names.forget_bound(bound);
        }
        result
    }
}
