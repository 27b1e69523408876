//! The finished explanation, which is also the JSON format.

use crate::bytecode::Listing;
use crate::collect::Observed;
use crate::fold::Fold;
use crate::record::NUMBER_MARK;
use crate::unravel::Unraveller;
use crate::{Collector, Instruction, Outcome, Raised, Source, Step, Value, why};
use rustc_hash::FxHashMap;
use serde::Serialize;
use std::collections::HashMap;
use std::ops::Range;
use unsugar::RuleSet;

const FORMAT_VERSION: u32 = 1;

/// What a report needs beside the records.
pub struct Context<'a> {
    /// The instructions of each of [`Collector::sources_shown`], by its index.
    pub instructions: HashMap<usize, Vec<Instruction>>,
    /// The name to show for a file.
    pub file_name: &'a dyn Fn(&str) -> String,
    /// The exception that ended the program.
    pub error: Option<Raised>,
}

#[derive(Debug, Serialize)]
pub struct Report {
    version: u32,
    pub(crate) operations: Vec<Operation>,
    pub(crate) hidden: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) error: Option<Raised>,
    /// The main source, and the others that have an operation.
    #[serde(skip)]
    pub(crate) sources: Vec<Source>,
    #[serde(skip)]
    pub(crate) rules: RuleSet,
}

#[derive(Debug, Serialize)]
pub(crate) struct Operation {
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub rule: &'static str,
    /// The runtime function of its first part.
    #[serde(skip)]
    pub function: &'static str,
    pub source: String,
    pub unravelled: String,
    pub opcodes: Vec<String>,
    pub bytecode: Vec<String>,
    pub c_functions: Vec<String>,
    /// Whether the compiler put a constant in its place.
    #[serde(skip)]
    pub precomputed: bool,
    pub count: u64,
    pub operands: Vec<Value>,
    #[serde(flatten)]
    pub outcome: Outcome,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why: Option<String>,
    pub steps: Vec<Step>,
    /// Its index in [`Report::sources`], and its range there.
    #[serde(skip)]
    pub place: (usize, Range<usize>),
}

impl Collector {
    pub fn finish(mut self, mut context: Context) -> Report {
        let shown = self.sources_shown();
        let mut names = Names { numbers: FxHashMap::default(), file_name: context.file_name };
        let observed: Vec<_> = self.files.iter().map(|it| it.source.file.clone()).collect();
        let (mut sources, mut operations) = (Vec::new(), Vec::new());
        for (index, Observed { mut source, folds, is_main, .. }) in
            self.files.into_iter().enumerate()
        {
            if !is_main && !shown.contains(&index) {
                continue;
            }
            names.shorten(&mut source.file);
            let listing =
                Listing::new(context.instructions.remove(&index).unwrap_or_default(), &source);
            let mut unraveller = Unraveller::new(&source);
            for fold in folds.into_iter().flatten().flat_map(|folds| folds.0) {
                let unravelled = unraveller.text(&fold.story);
                let operation = Operation {
                    unravelled,
                    why: why::why(&fold.story, &source, &observed),
                    ..Operation::new(&fold, (sources.len(), &source), &listing)
                };
                operations.push((fold.story.order, operation));
            }
            sources.push(source);
        }
        operations.sort_by_key(|(order, _)| *order);
        let mut operations: Vec<_> =
            operations.into_iter().map(|(_, operation)| operation).collect();
        operations.iter_mut().for_each(|operation| names.operation(operation));
        context.error.iter_mut().for_each(|error| names.renumber(&mut error.message));
        Report {
            version: FORMAT_VERSION,
            operations,
            hidden: self.hidden,
            error: context.error,
            sources,
            rules: self.filter.rules,
        }
    }
}

impl Operation {
    fn new(fold: &Fold, (index, source): (usize, &Source), listing: &Listing) -> Self {
        let story = &fold.story;
        let construct = story.construct(source);
        let (line, column) = source.position(construct.range.start);
        let (instructions, c_functions) = listing.of(story, source);
        Self {
            file: source.file.clone(),
            line,
            column,
            rule: construct.rule.name(),
            function: story.parts[0].function,
            source: source.text[construct.range.clone()].to_owned(),
            unravelled: String::new(),
            opcodes: instructions.iter().map(|it| it.name.clone()).collect(),
            bytecode: instructions.iter().map(|it| it.text()).collect(),
            c_functions,
            precomputed: instructions.is_empty() && listing.has_constant_for(story, source),
            count: fold.count,
            operands: story.parts[0].step.operands.clone(),
            outcome: story.outcome(source),
            why: None,
            steps: story.steps(source),
            place: (index, construct.range.clone()),
        }
    }
}

impl Report {
    /// One line of JSON.
    pub fn json(&self) -> String {
        serde_json::to_string(self).expect("a report has only strings as keys") + "\n"
    }
}

/// Gives objects and files the names that a reader sees.
struct Names<'a> {
    /// The recorder numbers every object that it meets; a report counts only those that it shows.
    numbers: FxHashMap<String, usize>,
    file_name: &'a dyn Fn(&str) -> String,
}

impl Names<'_> {
    fn operation(&mut self, operation: &mut Operation) {
        operation.operands.iter_mut().for_each(|value| self.renumber(&mut value.text));
        operation.steps.iter_mut().for_each(|step| self.step(step));
        self.outcome(&mut operation.outcome);
        operation.why.iter_mut().for_each(|why| self.renumber(why));
    }

    fn step(&mut self, step: &mut Step) {
        step.operands.iter_mut().for_each(|value| self.renumber(&mut value.text));
        step.steps.iter_mut().for_each(|step| self.step(step));
        step.outcome.iter_mut().for_each(|outcome| self.outcome(outcome));
        step.note.iter_mut().for_each(|note| self.renumber(note.to_mut()));
        step.defined.iter_mut().for_each(|location| self.shorten(&mut location.file));
    }

    fn outcome(&mut self, outcome: &mut Outcome) {
        self.renumber(match outcome {
            Outcome::Returned(value) => &mut value.text,
            Outcome::Raised(error) => &mut error.message,
        });
    }

    fn renumber(&mut self, text: &mut String) {
        let (open, close) = (format!("#{NUMBER_MARK}"), format!("{NUMBER_MARK}>"));
        let mut pieces = text.split(&open);
        let mut renumbered = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            renumbered += &match piece.split_once(&close) {
                Some((recorded, rest)) => {
                    let next = self.numbers.len() + 1;
                    format!("#{}>{rest}", self.numbers.entry(recorded.to_owned()).or_insert(next))
                }
                None => format!("{open}{piece}"),
            };
        }
        *text = renumbered;
    }

    fn shorten(&self, file: &mut String) {
        *file = (self.file_name)(file);
    }
}
