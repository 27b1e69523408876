//! A comprehension that stays one, with only its parts lowered.

use super::Comprehension;
use crate::RuleSet;
use crate::code::Code;
use crate::lower::{Leaf, Lowerer, edit};

impl<'a> Lowerer<'a> {
    pub(super) fn kept_comprehension(&mut self, whole: Comprehension<'a>) -> Option<Code<'a>> {
        let keeps_its_name = self.scopes[whole.inside.scope].is_inlined || self.names_are_natural();
        keeps_its_name.then(|| self.kept(whole.at, |this| this.with_parts_lowered(whole)))?
    }

    /// Whether CPython inlines it, and it would notice a function of its own.
    pub(super) fn needs_the_frame_around(&self, whole: Comprehension<'a>) -> bool {
        let scope = &self.scopes[whole.inside.scope];
        let needs_function = scope.evaluates_text || scope.uses_class_cell;
        scope.is_inlined && (scope.lists_variables || (needs_function && self.frame.is_function()))
    }

    pub(super) fn left_as_written(&mut self, whole: Comprehension<'a>) -> Code<'a> {
        let why = "this comprehension looks at the frame around it, and cannot become a loop in that frame";
        self.warn(whole.at, why);
        let keep = |this: &mut Self| this.with_parts_lowered(whole);
        // Even with no rule on, the variables of the loops around it may have new names.
        let kept = self.attempt(whole.at, keep).or_else(|| self.with_rules(RuleSet::NONE, keep));
        kept.unwrap_or(Code::source(whole.at.range))
    }

    fn with_parts_lowered(&mut self, whole: Comprehension<'a>) -> Option<Code<'a>> {
        let first = &whole.clauses[0].iter;
        let mut edits = vec![edit(first, self.first_iterable(first, true))];
        let bound = self.names.bound_count();
        let inner = |this: &mut Self| {
            for (index, clause) in whole.clauses.iter().enumerate() {
                if index > 0 {
                    edits.push(edit(&clause.iter, this.iterable(&clause.iter, true)));
                }
                edits.push(edit(&clause.target, this.kept_target(&clause.target)?));
                this.bind(&clause.target);
                edits.extend(clause.ifs.iter().map(|it| edit(it, this.condition(it, Leaf::Plain))));
            }
            edits.extend(whole.element.values().map(|value| edit(value, this.expr(value))));
            Some(())
        };
        self.in_place(|this| this.in_place_of(whole.inside, inner))??;
        self.names.forget_bound(bound);
        Some(self.patch(whole.at.range, edits))
    }
}
