//! A pattern as the steps that CPython takes to match it.

use crate::code::{Code, Line, Precedence};
use crate::lower::{Leaf, Lowerer, Origin};
use crate::rules::assignment::Shape;
use crate::{Function, Rule};
use ruff_python_ast::{
    CmpOp, Expr, Identifier, Pattern, PatternMatchAs, PatternMatchClass, PatternMatchMapping,
    PatternMatchStar,
};

pub(super) enum Step<'a> {
    /// The pattern fails unless this bool is true.
    Test(Code<'a>),
    /// The same for what `==` gives, which may be anything.
    Equal(Code<'a>),
    /// Binds a new temporary.
    Let(&'a str, Code<'a>),
    /// Assigns to a variable that exists.
    Store(Code<'a>, Code<'a>),
    /// Statements that raise if the pattern is at fault.
    Run(&'a [Line<'a>]),
    /// The first alternative that passes, which leaves what it captures in these temporaries.
    Any(Vec<Vec<Step<'a>>>, Vec<&'a str>),
    Guard(&'a Expr),
}

impl<'a> Step<'a> {
    pub fn is_test(&self) -> bool {
        !matches!(self, Self::Let(..) | Self::Store(..) | Self::Run(_))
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
pub(super) struct Plan<'a> {
    pub steps: Vec<Step<'a>>,
    /// They are bound only when the whole pattern has matched.
    pub captures: Vec<(&'a Identifier, Code<'a>)>,
}

/// Whether it has no test at all.
pub(super) fn always_matches(pattern: &Pattern) -> bool {
    pattern
        .as_match_as()
        .is_some_and(|capture| capture.pattern.as_deref().is_none_or(always_matches))
}

fn only_captures(pattern: &Pattern) -> bool {
    pattern.is_match_star() || always_matches(pattern)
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

    pub(super) fn pattern(
        &mut self,
        case: Origin,
        pattern: &'a Pattern,
        subject: Code<'a>,
        plan: &mut Plan<'a>,
    ) {
        let at = Rule::Match.at(pattern).within(case);
        match pattern {
            Pattern::MatchValue(value) if self.is_plain() => {
                let value = self.expr(&value.value);
                let test = self.compare(at, CmpOp::Eq, subject, value);
                plan.steps.push(Step::Equal(self.tested(pattern, test, Leaf::Statement)));
            }
            Pattern::MatchSingleton(singleton) if self.options.uses_library() => {
                let constant = Code::text(&self.layout.source[singleton.range]);
                plan.steps.push(Step::Test(self.relation(at, subject, CmpOp::Is, constant)));
            }
            Pattern::MatchMapping(mapping) if self.is_plain() => {
                self.plain_mapping(case, at, mapping, subject, plan)
            }
            Pattern::MatchClass(class) if self.is_plain() => {
                self.plain_class(case, at, class, subject, plan)
            }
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

    pub(super) fn hold(&mut self, role: &'a str, value: Code<'a>, plan: &mut Plan<'a>) -> Code<'a> {
        let name = self.fresh_name(role);
        plan.steps.push(Step::Let(name, value));
        Code::text(name)
    }

    fn matched(&self, at: Origin, result: Code<'a>) -> Code<'a> {
        match self.is_only_run() {
            true => self.template(at, "{} is not None", &[result]).binding(Precedence::Comparison),
            false => self.helper(at, Function::Matched, &[result]),
        }
    }

    /// Matches each of `patterns` with its item of the tuple `items`.
    fn each(
        &mut self,
        case: Origin,
        patterns: impl IntoIterator<Item = &'a Pattern>,
        (items, shape): (Code<'a>, Shape),
        plan: &mut Plan<'a>,
    ) {
        for (index, pattern) in patterns.into_iter().enumerate() {
            if is_wildcard(pattern) {
                continue;
            }
            let mut item = self.item(Rule::Match.at(pattern), items, shape, index);
            // Plain output would spell it out for each of several tests.
            if self.is_plain() && !pattern.is_match_value() && !only_captures(pattern) {
                item = self.hold("item", item, plan);
            }
            self.pattern(case, pattern, item, plan);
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
        let shape = Shape { count: patterns.len(), star };
        let (function, length) = match star {
            None => (Function::MatchSequence, patterns.len()),
            Some(_) => (Function::MatchSequenceStar, patterns.len() - 1),
        };
        if self.is_plain() {
            self.plain_sequence(at, subject, star.is_some(), length, plan);
        } else {
            let test = self.operation(at, function, &[subject, self.number(length)]);
            plan.steps.push(Step::Test(test));
        }
        if patterns.iter().all(is_wildcard) {
            return;
        }
        let Some(star) = star.filter(|star| is_wildcard(&patterns[*star])) else {
            // Its length is known, so plain output can take every item.
            let taken = if self.is_plain() { Shape { star: Some(0), ..shape } } else { shape };
            let items = self.hold("items", self.unpacked(at, subject, taken), plan);
            return self.each(case, patterns, (items, shape), plan);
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
            let item = match self.is_plain() {
                true => self.plain_item(at, subject, index),
                false => self.operation(at, Function::MatchItem, &[subject, self.number(index)]),
            };
            let item = self.hold("item", item, plan);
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
            plan.steps.push(Step::Test(self.matched(at, values)));
            self.each(case, &mapping.patterns, (values, Shape::default()), plan);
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
        plan.steps.push(Step::Test(self.matched(at, attributes)));
        self.each(case, patterns, (attributes, Shape::default()), plan);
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
            [Step::Test(test) | Step::Equal(test)] if plan.captures.is_empty() => Some(test),
            _ => None,
        };
        if let Some(tests) =
            plans.iter().map(single_test).collect::<Option<Vec<_>>>().filter(|_| {
                ![Rule::Boolean, Rule::Logic, Rule::If].into_iter().any(|it| self.on(it))
            })
        {
            let any = self.joined(at, "{} or {}", &tests).binding(Precedence::Or);
            return plan.steps.push(if self.is_plain() {
                Step::Equal(any)
            } else {
                Step::Test(any)
            });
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
