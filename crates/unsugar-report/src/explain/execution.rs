//! One run of one construct: its parts in the order that they ran, and what came of them.

use super::source::{Construct, Source};
use crate::words::counted;
use unsugar::Rule;
use unsugar_record::{Function, Outcome, Step, StepKind, Value};

/// The calls by which a `case` tells that it has come to its guard, and to its body.
const AT_GUARD: Function = Function::AsBool;
const CHOSEN: Function = Function::Matched;

#[derive(Clone)]
pub(crate) struct Part {
    /// The site's index in its source.
    pub site: usize,
    pub function: Function,
    /// The whole call.
    pub step: Step,
}

#[derive(Clone)]
pub(crate) struct Execution {
    /// Its place among all that ran.
    pub order: u64,
    /// Never empty once a collector holds it.
    pub parts: Vec<Part>,
    /// How many items a `for` has fetched.
    items: usize,
}

/// How a construct ended.
pub(crate) enum Conclusion<'a> {
    Outcome(&'a Outcome),
    /// A statement has no value, so this says what it did.
    Verdict(String),
}

/// Whether it is the part of a `for` that runs again and again.
pub(crate) fn fetches_item(function: Function) -> bool {
    matches!(function, Function::Advance | Function::AsyncNext)
}

pub(crate) fn is_in_place(function: Function) -> bool {
    matches!(function, Function::InPlace(_))
}

pub(crate) fn exits_quietly(function: Function) -> bool {
    matches!(function, Function::Exit | Function::AsyncExit)
}

fn exits_with_error(function: Function) -> bool {
    matches!(function, Function::ExitRaised | Function::AsyncExitRaised)
}

impl Execution {
    pub fn new(order: u64) -> Self {
        Self { order, parts: Vec::with_capacity(1), items: 0 }
    }

    /// All of a loop's fetches make one part.
    pub fn add(&mut self, part: Part) {
        if fetches_item(part.function)
            && part.step.error().is_none()
            && part.step.answer() != Some(false)
        {
            self.items += 1;
        }
        match self.parts.last_mut().filter(|last| last.site == part.site) {
            Some(last) => {
                last.step.outcome = part.step.outcome;
                (part.step.steps.into_iter())
                    .filter(|step| !matches!(step.kind, StepKind::Lookup(..)))
                    .for_each(|step| last.step.push_turn(step));
            }
            None => self.parts.push(part),
        }
    }

    /// Whether no part can follow, in a construct with this many sites.
    pub fn is_over(&self, sites: usize) -> bool {
        let Part { function, step, .. } = &self.parts[self.parts.len() - 1];
        step.error().is_some()
            || exits_quietly(*function)
            || *function == CHOSEN
            || if fetches_item(*function) {
                step.answer() == Some(false)
            } else {
                self.parts.len() == sites
            }
    }

    pub fn has_run(&self, site: usize) -> bool {
        self.parts.iter().any(|part| part.site == site)
    }

    pub fn construct<'a>(&self, source: &'a Source) -> &'a Construct {
        &source.constructs[source.construct_of[self.parts[0].site]]
    }

    pub fn last(&self) -> &Step {
        &self.parts[self.parts.len() - 1].step
    }

    pub fn part(&self, test: impl Fn(Function) -> bool) -> Option<&Part> {
        self.parts.iter().rfind(|part| test(part.function))
    }

    /// Whether it is a `case` whose body did not run.
    pub fn is_failed_case(&self, source: &Source) -> bool {
        self.construct(source).rule == Rule::Match && self.part(|it| it == CHOSEN).is_none()
    }

    /// The exception that left the body of a `with`, and whether it was swallowed.
    pub fn handled(&self) -> Option<(&Value, Option<bool>)> {
        let exit = &self.part(exits_with_error)?.step;
        let call = exit.steps.iter().find(|step| step.called().is_some())?;
        let swallowed = match self.part(|function| function == Function::Propagates) {
            Some(part) => Some(part.step.answer() == Some(false)),
            None => exit.value().and_then(Value::truth),
        };
        Some((call.operands.iter().nth_back(1)?, swallowed))
    }

    /// The construct's own result, which is not always that of its last part.
    pub fn conclusion(&self, source: &Source) -> Conclusion<'_> {
        let verdict = |text: &str| Some(Conclusion::Verdict(text.to_owned()));
        let last = self.last();
        let conclusion = match self.construct(source).rule {
            _ if last.error().is_some() => outcome_of(last),
            Rule::Augmented => self.part(is_in_place).and_then(|part| outcome_of(&part.step)),
            Rule::Chain => self.chain_answer(source).and_then(|part| outcome_of(&part.step)),
            Rule::For | Rule::Comprehension => match (last.function(), counted(self.items, "item"))
            {
                (Some(Function::Advance), items) if last.answer() == Some(false) => verdict(&items),
                (Some(Function::Advance), items) => verdict(&format!("left after {items}")),
                (Some(Function::AsyncNext), items) => verdict(&format!("asked for {items}")),
                _ => outcome_of(last),
            },
            Rule::Match if self.is_failed_case(source) => verdict("does not match"),
            Rule::Match => verdict("matches"),
            Rule::With => {
                match self.handled().map(|(error, swallowed)| (error.type_name(), swallowed)) {
                    Some((error, Some(true))) => verdict(&format!("swallowed {error}")),
                    Some((error, Some(false))) => verdict(&format!("let {error} through")),
                    Some((error, None)) => verdict(&format!("was handed {error}")),
                    None => self.part(exits_quietly).and_then(|_| verdict("entered and exited")),
                }
            }
            _ => outcome_of(last),
        };
        // An operand raised between two parts, or the program ended first.
        conclusion.unwrap_or_else(|| Conclusion::Verdict("did not finish".to_owned()))
    }

    /// The link whose result is the chain's: the last one, or the first that was false.
    pub fn chain_answer(&self, source: &Source) -> Option<&Part> {
        let link = self.part(|function| function != Function::Truth)?;
        let is_last = source.sites[link.site].original.end == self.construct(source).range.end;
        (is_last || self.last().value()?.truth() != Some(true)).then_some(link)
    }

    /// The steps of a lone operation, or else one step for each part.
    pub fn steps(&self, source: &Source) -> Vec<Step> {
        let parts = (self.parts.iter())
            .filter(|part| part.function != Function::Truth || self.is_telling_test(part, source))
            .map(|part| part.step.clone());
        let mut parts: Vec<Step> = parts.collect();
        match self.construct(source).rule {
            Rule::With | Rule::For | Rule::Comprehension => (parts.into_iter())
                .filter(|part| {
                    !part.is(Function::Propagates) || part.any(&Step::calls_custom_method)
                })
                .flat_map(|part| part.steps)
                .collect(),
            Rule::Match => {
                parts.into_iter().filter(|part| !part.is(AT_GUARD) && !part.is(CHOSEN)).collect()
            }
            Rule::Chain => parts,
            Rule::Augmented if parts.len() > 1 || !is_in_place(self.parts[0].function) => parts,
            _ => {
                let mut steps = parts.remove(0).steps;
                steps.extend(parts);
                steps
            }
        }
    }

    /// False for the test that a chain makes of a link that gave a bool.
    fn is_telling_test(&self, test: &Part, source: &Source) -> bool {
        self.construct(source).rule != Rule::Chain
            || test.step.operands.iter().any(|value| value.as_bool().is_none())
    }
}

fn outcome_of(step: &Step) -> Option<Conclusion<'_>> {
    step.outcome.as_ref().map(Conclusion::Outcome)
}
