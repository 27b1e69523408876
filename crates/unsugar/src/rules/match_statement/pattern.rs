//! A pattern as the steps that CPython takes to match it.

use crate::code::{Code, Precedence};
use crate::lower::{Lowerer, Origin};
use crate::{Function, Rule};
use ruff_python_ast::{
    Expr, Identifier, Pattern, PatternMatchAs, PatternMatchClass, PatternMatchMapping,
    PatternMatchStar,
};

pub(super) enum Step<'a> {
    /// The pattern fails unless this bool is true.
    Test(Code<'a>),
    /// Binds a new temporary.
    Let(&'a str, Code<'a>),
    /// Assigns to a variable that exists.
    Store(Code<'a>, Code<'a>),
    /// The first alternative that passes, which leaves what it captures in these temporaries.
    Any(Vec<Vec<Step<'a>>>, Vec<&'a str>),
    Guard(&'a Expr),
}

impl<'a> Step<'a> {
    pub fn is_test(&self) -> bool {
        !matches!(self, Self::Let(..) | Self::Store(..))
    }

    /// Those that later steps use.
    pub fn temporaries(&self) -> &[&'a str] {
        match self {
            Self::Let(name, _) => std::slice::from_ref(name),
            Self::Any(_, captured) => captured,
            _ => &[],
        }
    }
}

#[derive(Default)]
struct Plan<'a> {
    steps: Vec<Step<'a>>,
    /// They are bound only when the whole pattern has matched.
    captures: Vec<(&'a Identifier, Code<'a>)>,
}

/// Whether it has no test at all.
pub(super) fn always_matches(pattern: &Pattern) -> bool {
    pattern
        .as_match_as()
        .is_some_and(|capture| capture.pattern.as_deref().is_none_or(always_matches))
}

fn is_wildcard(pattern: &Pattern) -> bool {
    matches!(
        pattern,
        Pattern::MatchAs(PatternMatchAs { name: None, .. })
            | Pattern::MatchStar(PatternMatchStar { name: None, .. })
    )
}

impl<'a> Lowerer<'a> {
    pub(super) fn steps(
        &mut self,
        case: Origin,
        pattern: &'a Pattern,
        subject: Code<'a>,
    ) -> Vec<Step<'a>> {
        let mut plan = Plan::default();
        self.without_depth_limit(|this| this.pattern(case, pattern, subject, &mut plan));
        plan.steps.extend(
            plan.captures.iter().map(|(name, value)| Step::Store(Code::source(name.range), *value)),
        );
        plan.steps
    }

    fn pattern(
        &mut self,
        case: Origin,
        pattern: &'a Pattern,
        subject: Code<'a>,
        plan: &mut Plan<'a>,
    ) {
        let at = Rule::Match.at(pattern).within(case);
        match pattern {
            Pattern::MatchValue(value) => {
                let value = self.expr(&value.value);
                plan.steps.push(Step::Test(self.operation(
                    at,
                    Function::MatchValue,
                    &[subject, value],
                )));
            }
            Pattern::MatchSingleton(singleton) => {
                plan.steps.push(Step::Test(self.operation(
                    at,
                    Function::MatchSingleton,
                    &[subject, Code::source(singleton.range).written_at(singleton)],
                )));
            }
            Pattern::MatchAs(PatternMatchAs { pattern: inner, name, .. }) => {
                inner.iter().for_each(|inner| self.pattern(case, inner, subject, plan));
                plan.captures.extend(name.as_ref().map(|name| (name, subject)));
            }
            Pattern::MatchStar(star) => {
                plan.captures.extend(star.name.as_ref().map(|name| (name, subject)))
            }
            Pattern::MatchSequence(sequence) => {
                self.sequence_pattern(case, at, &sequence.patterns, subject, plan)
            }
            Pattern::MatchMapping(mapping) => {
                self.mapping_pattern(case, at, mapping, subject, plan)
            }
            Pattern::MatchClass(class) => self.class_pattern(case, at, class, subject, plan),
            Pattern::MatchOr(or) => self.alternatives(case, at, &or.patterns, subject, plan),
        }
    }

    fn hold(&mut self, role: &'a str, value: Code<'a>, plan: &mut Plan<'a>) -> Code<'a> {
        let name = self.fresh_name(role);
        plan.steps.push(Step::Let(name, value));
        Code::text(name)
    }

    /// Matches each of `patterns` with its item of the tuple `items`.
    fn each(
        &mut self,
        case: Origin,
        patterns: impl IntoIterator<Item = &'a Pattern>,
        items: Code<'a>,
        plan: &mut Plan<'a>,
    ) {
        for (index, pattern) in patterns.into_iter().enumerate() {
            self.pattern(case, pattern, self.item(Rule::Match.at(pattern), items, index), plan);
        }
    }

    fn sequence_pattern(
        &mut self,
        case: Origin,
        at: Origin,
        patterns: &'a [Pattern],
        subject: Code<'a>,
        plan: &mut Plan<'a>,
    ) {
        let star = patterns.iter().position(Pattern::is_match_star);
        plan.steps.push(Step::Test(match star {
            None => {
                self.operation(at, Function::MatchSequence, &[subject, self.number(patterns.len())])
            }
            Some(_) => self.operation(
                at,
                Function::MatchSequenceStar,
                &[subject, self.number(patterns.len() - 1)],
            ),
        }));
        if patterns.iter().all(is_wildcard) {
            return;
        }
        let Some(star) = star.filter(|star| is_wildcard(&patterns[*star])) else {
            let items = self.hold("items", self.unpacked(at, subject, patterns.len(), star), plan);
            return self.each(case, patterns, items, plan);
        };
        // Around `*_`, CPython indexes and does not iterate.
        for (index, pattern) in
            patterns.iter().enumerate().filter(|(_, pattern)| !is_wildcard(pattern))
        {
            let index = if index < star {
                index as isize
            } else {
                index as isize - patterns.len() as isize
            };
            let item = self.hold(
                "item",
                self.operation(at, Function::MatchItem, &[subject, self.number(index)]),
                plan,
            );
            self.pattern(case, pattern, item, plan);
        }
    }

    fn mapping_pattern(
        &mut self,
        case: Origin,
        at: Origin,
        mapping: &'a PatternMatchMapping,
        subject: Code<'a>,
        plan: &mut Plan<'a>,
    ) {
        plan.steps.push(Step::Test(self.operation(
            at,
            Function::MatchMapping,
            &[subject, self.number(mapping.keys.len())],
        )));
        let mut arguments = vec![subject];
        for key in &mapping.keys {
            let code = self.expr(key);
            let is_read_twice = mapping.rest.is_some() && !code.repeatable;
            arguments.push(if is_read_twice { self.hold("key", code, plan) } else { code });
        }
        if !mapping.keys.is_empty() {
            let values =
                self.hold("values", self.operation(at, Function::MatchKeys, &arguments), plan);
            plan.steps.push(Step::Test(self.helper(at, Function::Matched, &[values])));
            self.each(case, &mapping.patterns, values, plan);
        }
        if let Some(rest) = &mapping.rest {
            let others =
                self.hold("rest", self.operation(at, Function::MatchRest, &arguments), plan);
            plan.captures.push((rest, others));
        }
    }

    fn class_pattern(
        &mut self,
        case: Origin,
        at: Origin,
        class: &'a PatternMatchClass,
        subject: Code<'a>,
        plan: &mut Plan<'a>,
    ) {
        let (positional, keywords) = (&class.arguments.patterns, &class.arguments.keywords);
        let mut arguments = vec![subject, self.expr(&class.cls), self.number(positional.len())];
        arguments.extend(keywords.iter().map(|keyword| self.quoted(&keyword.attr)));
        let patterns = positional.iter().chain(keywords.iter().map(|keyword| &keyword.pattern));
        let mut attributes = self.operation(at, Function::MatchClass, &arguments);
        if !patterns.clone().all(is_wildcard) {
            attributes = self.hold("attributes", attributes, plan);
        }
        plan.steps.push(Step::Test(self.helper(at, Function::Matched, &[attributes])));
        self.each(case, patterns, attributes, plan);
    }

    fn alternatives(
        &mut self,
        case: Origin,
        at: Origin,
        patterns: &'a [Pattern],
        subject: Code<'a>,
        plan: &mut Plan<'a>,
    ) {
        let mut plans: Vec<Plan<'a>> = patterns.iter().map(|_| Plan::default()).collect();
        patterns
            .iter()
            .zip(&mut plans)
            .for_each(|(pattern, plan)| self.pattern(case, pattern, subject, plan));
        let single_test = |plan: &Plan<'a>| match plan.steps[..] {
            [Step::Test(test)] if plan.captures.is_empty() => Some(test),
            _ => None,
        };
        if let Some(tests) = plans
            .iter()
            .map(single_test)
            .collect::<Option<Vec<_>>>()
            .filter(|_| !self.on(Rule::Boolean) && !self.on(Rule::Logic))
        {
            return plan
                .steps
                .push(Step::Test(self.joined(at, "{} or {}", &tests).binding(Precedence::Or)));
        }
        let names: Vec<_> = plans[0].captures.iter().map(|(name, _)| *name).collect();
        let captured: Vec<_> = names.iter().map(|_| self.fresh_name("capture")).collect();
        let finish = |mut plan: Plan<'a>| {
            for (name, temporary) in names.iter().zip(&captured) {
                let value = plan.captures.iter().find(|(other, _)| other.id == name.id);
                plan.steps
                    .extend(value.map(|(_, value)| Step::Store(Code::text(temporary), *value)));
            }
            plan.steps
        };
        let alternatives = plans.into_iter().map(finish).collect();
        plan.captures.extend(
            names.iter().zip(&captured).map(|(name, temporary)| (*name, Code::text(temporary))),
        );
        plan.steps.push(Step::Any(alternatives, captured));
    }
}
