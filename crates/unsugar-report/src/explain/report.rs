//! The finished explanation, which is also the JSON format.

use super::bytecode::Listing;
use super::execution::{Conclusion, Execution};
use super::fold::Fold;
use super::unravel::Unraveller;
use super::{Collector, Instruction, Source, json};
use crate::causes::{self, Dispatch, Form, Part};
use crate::function::is_statement;
use crate::show::{Error, Place, Show};
use crate::syntax::briefly;
use crate::tree::{self, Ending, Row};
use crate::words;
use serde::Serialize;
use std::collections::HashMap;
use std::ops::Range;
use unsugar::{Rule, RuleSet};
use unsugar_record::{Function, Location, Value};

const FORMAT_VERSION: u32 = 1;
/// How many items of a value's containers are shown, all together.
const ITEMS: usize = 8;

/// What a report needs beside the records.
pub struct Context<'a> {
    /// The instructions of each of [`Collector::sources_shown`], by its index.
    pub instructions: HashMap<usize, Vec<Instruction>>,
    /// The name to show for a file.
    pub file_name: &'a dyn Fn(&str) -> String,
    /// The exception that ended the program, and its traceback.
    pub error: Option<(Value, Vec<Location>)>,
}

#[derive(Debug, Serialize)]
pub struct Report {
    version: u32,
    pub(crate) operations: Vec<Operation>,
    pub(crate) hidden: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) error: Option<Error>,
    /// The lines of the explained files that led to the error, outermost first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) traceback: Vec<Place>,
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
    #[serde(serialize_with = "by_name")]
    pub rule: Rule,
    pub source: String,
    pub unravelled: String,
    pub opcodes: Vec<String>,
    pub bytecode: Vec<String>,
    pub c_functions: Vec<String>,
    pub count: u64,
    pub operands: Vec<String>,
    #[serde(flatten)]
    pub result: Ending,
    /// Whether its error ended the program.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub fatal: bool,
    #[serde(
        rename = "why",
        skip_serializing_if = "Option::is_none",
        serialize_with = "as_plain_text"
    )]
    pub sentence: Option<String>,
    pub steps: Vec<json::Step>,
    /// As its source reads, on one line.
    #[serde(skip)]
    pub title: String,
    /// False for the None of a statement.
    #[serde(skip)]
    pub has_result: bool,
    /// Whether it is a `with` that did not swallow the exception of its body.
    #[serde(skip)]
    pub lets_error_out: bool,
    /// Whether the compiler put a constant in its place.
    #[serde(skip)]
    pub precomputed: bool,
    #[serde(skip)]
    pub rows: Vec<Row>,
    /// Its index in [`Report::sources`], and its range there.
    #[serde(skip)]
    pub place: (usize, Range<usize>),
}

fn by_name<S: serde::Serializer>(rule: &Rule, serializer: S) -> Result<S::Ok, S::Error> {
    rule.name().serialize(serializer)
}

fn as_plain_text<S: serde::Serializer>(
    sentence: &Option<String>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    sentence.as_deref().map(words::plain).serialize(serializer)
}

impl Collector {
    pub fn finish(mut self, mut context: Context) -> Report {
        let shown = self.sources_shown();
        let (fatal, traceback) = context.error.unzip();
        let traceback = traceback.unwrap_or_default();
        let texts: Vec<_> =
            self.files.iter().map(|it| (it.source.file.clone(), it.source.text.clone())).collect();
        let show = Show::new(
            context.file_name,
            texts.iter().map(|(file, text)| (&**file, &**text)).collect(),
            ITEMS,
        );
        let (mut sources, mut listings, mut folds) = (Vec::new(), Vec::new(), Vec::new());
        for (index, mut file) in self.files.into_iter().enumerate() {
            if file.is_main
                || shown.contains(&index)
                || traceback.iter().any(|it| it.file == file.source.file)
            {
                let all = file.folds.into_iter().flatten().flat_map(|folds| folds.0);
                folds.extend(
                    all.flat_map(|fold| fold.without(fatal.as_ref()))
                        .map(|fold| (sources.len(), fold)),
                );
                listings.push(Listing::new(
                    context.instructions.remove(&index).unwrap_or_default(),
                    &file.source,
                ));
                file.source.file = (context.file_name)(&file.source.file);
                sources.push(file.source);
            }
        }
        // Objects are numbered in the order in which the report shows them.
        folds.sort_by_key(|(_, fold)| fold.first.order);
        let mut unravellers: Vec<_> = sources.iter().map(Unraveller::new).collect();
        let operations = folds.iter().map(|(index, fold)| Operation {
            unravelled: unravellers[*index].text(&fold.first),
            fatal: fold.first.last().error().zip(fatal.as_ref()).is_some_and(|(a, b)| a.is_same(b)),
            ..Operation::new(fold, (*index, &sources[*index]), &listings[*index], &show)
        });
        let explained = traceback.iter().filter(|it| show.is_recorded(&it.file));
        let mut traceback: Vec<_> = explained.map(|it| show.place(&it.file, it.line)).collect();
        traceback.dedup();
        Report {
            version: FORMAT_VERSION,
            operations: operations.collect(),
            hidden: self.hidden,
            error: fatal.map(|error| show.error(&error)),
            traceback,
            sources,
            rules: self.filter.rules,
        }
    }
}

impl Operation {
    fn new(fold: &Fold, (index, source): (usize, &Source), listing: &Listing, show: &Show) -> Self {
        let execution = &fold.first;
        let (construct, first) = (execution.construct(source), &execution.parts[0]);
        let (line, column) = source.position(construct.range.start);
        let (instructions, c_functions) = listing.of(execution, source);
        let operands: Vec<_> = first.step.operands.iter().map(|value| show.value(value)).collect();
        let steps = execution.steps(source);
        let shown_steps = json::steps(&steps, show);
        let conclusion = execution.conclusion(source);
        let error = execution.last().error();
        Self {
            file: source.file.clone(),
            line,
            column,
            rule: construct.rule,
            source: source.text[construct.range.clone()].to_owned(),
            unravelled: String::new(),
            opcodes: instructions.iter().map(|it| it.name.clone()).collect(),
            bytecode: instructions.iter().map(|it| it.text()).collect(),
            c_functions,
            count: fold.count,
            title: title(execution, source, &operands),
            operands,
            result: match conclusion {
                Conclusion::Outcome(outcome) => Ending::of(outcome, show),
                Conclusion::Verdict(verdict) => Ending::Returned(verdict),
            },
            fatal: false,
            sentence: causes::of_dispatch(&dispatch(execution, source, show)),
            steps: shown_steps,
            has_result: !is_statement(first.function) || error.is_some(),
            lets_error_out: matches!(execution.handled(), Some((_, Some(false)))),
            precomputed: instructions.is_empty() && listing.has_constant_for(execution, source),
            rows: tree::draw(&steps, error, show),
            place: (index, construct.range.clone()),
        }
    }

    /// The rewrite, unless it is calls picked out of several statements, which mean little alone.
    pub fn rewrite(&self) -> &str {
        match self.rule {
            Rule::For | Rule::Comprehension | Rule::With | Rule::Match => "",
            _ => &self.unravelled,
        }
    }

    pub fn instructions(&self) -> Vec<String> {
        match self.precomputed {
            true => vec!["none: the compiler works this out beforehand".to_owned()],
            false => self.bytecode.clone(),
        }
    }
}

fn title(execution: &Execution, source: &Source, operands: &[String]) -> String {
    use Function::*;
    let construct = execution.construct(source);
    let text = briefly(&source.text[construct.range.clone()], |name| name);
    let operand = |index: usize| operands.get(index).map_or("…", String::as_str);
    match (construct.rule, execution.parts[0].function) {
        (Rule::For | Rule::With, _) if text.ends_with(':') => text.trim_end_matches(':').to_owned(),
        (Rule::With, _) => format!("with {text}"),
        (Rule::Match, _) => format!("case {text}"),
        (Rule::Comprehension, function @ (Iter | AsyncIter))
            if execution.parts.len() == 1 && execution.last().error().is_none() =>
        {
            format!("{function}({text})")
        }
        (Rule::Comprehension, _) => format!("for … in {text}"),
        (_, Truth) => format!("truth of {text}"),
        (_, Format) => format!("f\"{text}\""),
        (_, SetAttr | SetItem) => format!("{text} = {}", operand(2)),
        (_, DelAttr | DelItem) => format!("del {text}"),
        (_, Unpack | UnpackStar) => format!("{text} = {}", operand(0)),
        _ => text,
    }
}

/// An execution as the causes see it.
fn dispatch<'a>(execution: &'a Execution, source: &'a Source, show: &'a Show) -> Dispatch<'a> {
    let part = |part: &'a super::execution::Part| {
        let site = &source.sites[part.site];
        let text = |range: &Range<usize>| &source.text[range.clone()];
        let operands = site.operation.operands.iter().map(|range| range.as_ref().map(text));
        Part { step: &part.step, source: text(&site.original), operands: operands.collect() }
    };
    let construct = execution.construct(source);
    let form = match construct.rule {
        Rule::Chain if let Some(answer) = execution.chain_answer(source) => Form::Chain {
            links: source.links(construct),
            answer: source.link(&source.sites[answer.site]),
        },
        Rule::With if let Some((error, Some(true))) = execution.handled() => Form::Swallowed(error),
        Rule::Match if execution.is_failed_case(source) => Form::FailedCase,
        _ => Form::Plain,
    };
    Dispatch { form, parts: execution.parts.iter().map(part).collect(), show, event: None }
}
