//! One run of one construct: its parts in the order that they ran, and what came of them.

use crate::function::is_in_place;
use crate::record::push_turn;
use crate::rows::counted;
use crate::source::Construct;
use crate::{Outcome, Record, Source, Step, StepKind, Value};
use unsugar::Rule;

/// The calls by which a `case` tells that it has come to its guard, and to its body.
pub(crate) const AT_GUARD: &str = "as_bool";
const CHOSEN: &str = "matched";

pub(crate) struct Part {
    /// The site's index in its source.
    pub site: usize,
    pub function: &'static str,
    /// The whole call, as a step of kind `Operation`.
    pub step: Step,
}

impl Part {
    pub fn new(site: usize, function: &'static str, record: Record) -> Self {
        let step = Step {
            kind: StepKind::Operation,
            method: Some(function.into()),
            operands: record.operands,
            outcome: Some(record.outcome),
            steps: record.steps,
            ..Step::default()
        };
        Self { site, function, step }
    }
}

pub(crate) struct Story {
    /// Its place among all that ran.
    pub order: u64,
    /// Never empty once a collector holds it.
    pub parts: Vec<Part>,
    /// How many items a `for` has fetched.
    items: u64,
}

/// Whether it is the part of a `for` that runs again and again.
pub(crate) fn fetches_item(function: &str) -> bool {
    matches!(function, "advance" | "anext")
}

impl Story {
    pub fn new(order: u64) -> Self {
        Self { order, parts: Vec::new(), items: 0 }
    }

    /// All of a loop's fetches make one part.
    pub fn add(&mut self, part: Part) {
        if fetches_item(part.function)
            && part.step.error().is_none()
            && !part.step.returned("False")
        {
            self.items += 1;
        }
        match self.parts.last_mut().filter(|last| last.site == part.site) {
            Some(last) => {
                last.step.outcome = part.step.outcome;
                (part.step.steps.into_iter())
                    .filter(|step| step.kind != StepKind::Lookup)
                    .for_each(|step| push_turn(&mut last.step.steps, step));
            }
            None => self.parts.push(part),
        }
    }

    /// Whether no part can follow, in a construct with this many sites.
    pub fn is_over(&self, sites: usize) -> bool {
        let Part { function, step, .. } = &self.parts[self.parts.len() - 1];
        step.error().is_some()
            || match *function {
                "exit" | "aexit" | CHOSEN => true,
                "advance" | "anext" => step.returned("False"),
                _ => self.parts.len() == sites,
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

    pub fn part(&self, test: impl Fn(&str) -> bool) -> Option<&Part> {
        self.parts.iter().rfind(|part| test(part.function))
    }

    /// Whether it is a `case` whose body did not run.
    pub fn is_failed_case(&self, source: &Source) -> bool {
        self.construct(source).rule == Rule::Match
            && self.part(|function| function == CHOSEN).is_none()
    }

    /// The type of the exception that left the body of a `with`, and whether it was swallowed.
    pub fn handled(&self) -> Option<(&str, Option<bool>)> {
        let exit = &self.part(|function| function.ends_with("exit_raised"))?.step;
        let call = exit.steps.iter().find(|step| step.kind == StepKind::Call)?;
        let exception = call.operands.iter().nth_back(1)?;
        let swallowed = match self.part(|function| function == "propagates") {
            Some(part) => Some(part.step.returned("False")),
            None => exit.value().and_then(Value::truth),
        };
        Some((&exception.type_name, swallowed))
    }

    /// The construct's own result, which is not always that of its last part.
    pub fn outcome(&self, source: &Source) -> Outcome {
        let construct = self.construct(source);
        let of = |step: &Step| step.outcome.clone().unwrap_or_else(unfinished);
        if self.last().error().is_some() {
            return of(self.last());
        }
        match construct.rule {
            Rule::Augmented => {
                (self.part(is_in_place)).map_or_else(unfinished, |part| of(&part.step))
            }
            Rule::Chain => match self.chain_answer(source) {
                Some(part) => of(&part.step),
                None => unfinished(),
            },
            Rule::For | Rule::Comprehension => {
                verdict(match (self.last().method(), counted(self.items, "item")) {
                    ("advance", items) if self.last().returned("False") => items,
                    ("advance", items) => format!("left after {items}"),
                    ("anext", items) => format!("asked for {items}"),
                    _ => return of(self.last()),
                })
            }
            Rule::Match if self.is_failed_case(source) => verdict("does not match"),
            Rule::Match => verdict("matches"),
            Rule::With => match self.handled() {
                Some((error, Some(true))) => verdict(format!("swallowed {error}")),
                Some((error, Some(false))) => verdict(format!("let {error} through")),
                Some((error, None)) => verdict(format!("was handed {error}")),
                None if self.part(|function| function.ends_with("exit")).is_some() => {
                    verdict("entered and exited")
                }
                None => unfinished(),
            },
            _ => of(self.last()),
        }
    }

    /// The link whose result is the chain's: the last one, or the first that was false.
    pub fn chain_answer(&self, source: &Source) -> Option<&Part> {
        let link = self.part(|function| function != "truth")?;
        let is_last = source.sites[link.site].original.end == self.construct(source).range.end;
        (is_last || self.last().value()?.truth() != Some(true)).then_some(link)
    }

    /// The steps of a lone operation, or else one step for each part.
    pub fn steps(&self, source: &Source) -> Vec<Step> {
        let parts = (self.parts.iter())
            .filter(|part| part.function != "truth" || self.is_telling_test(part, source))
            .map(|part| part.step.clone());
        let mut parts: Vec<Step> = parts.collect();
        match self.construct(source).rule {
            Rule::With | Rule::For | Rule::Comprehension => (parts.into_iter())
                .filter(|part| {
                    part.method() != "propagates" || part.any(&Step::calls_custom_method)
                })
                .flat_map(|part| part.steps)
                .collect(),
            Rule::Match => (parts.into_iter())
                .filter(|part| !matches!(part.method(), AT_GUARD | CHOSEN))
                .collect(),
            Rule::Chain => parts,
            Rule::Augmented if parts.len() > 1 || !is_in_place(parts[0].method()) => parts,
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
            || test.step.operands.iter().any(|value| value.type_name != "bool")
    }
}

fn verdict(text: impl Into<String>) -> Outcome {
    Outcome::Returned(Value { text: text.into(), type_name: String::new() })
}

/// An operand raised between two parts, or the program ended first.
fn unfinished() -> Outcome {
    verdict("did not finish")
}
