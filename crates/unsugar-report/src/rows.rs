//! Steps put into words: the tree that the terminal and the page both draw.

use crate::function::{is_in_place, written};
use crate::report::Operation;
use crate::{Location, Outcome, Raised, Step, StepKind};
use serde::Serialize;

/// What a piece of text is, which decides its colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Tone {
    Plain,
    Faint,
    Strong,
    Method,
    Result,
    Declined,
    Error,
}

pub(crate) type Phrase = Vec<(Tone, String)>;

#[derive(Debug, Default, Serialize)]
pub(crate) struct Row {
    /// What was looked for, or an element's index. Most rows have none.
    pub label: String,
    pub phrase: Phrase,
    /// The classes that the method was looked for in, and the index of the one that has it.
    pub mro: Vec<String>,
    pub owner: Option<usize>,
    pub rows: Vec<Row>,
}

impl Row {
    fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    fn say(mut self, tone: Tone, text: impl Into<String>) -> Self {
        self.phrase.push((tone, text.into()));
        self
    }

    fn say_some(self, tone: Tone, text: Option<String>) -> Self {
        text.into_iter().fold(self, |row, text| row.say(tone, text))
    }

    fn ending(mut self, outcome: Option<&Outcome>) -> Self {
        self.phrase.extend(ending(outcome, " "));
        self
    }

    fn noting(self, step: &Step) -> Self {
        let note = step.note.as_ref().map(|note| format!(": {note}"));
        self.say_some(Tone::Plain, note)
    }

    fn searched(mut self, lookup: &Step) -> Self {
        self.owner = position_of_owner(lookup);
        self.mro.clone_from(&lookup.mro);
        self
    }

    fn above(mut self, steps: &[Step]) -> Self {
        self.rows = rows(steps);
        self
    }
}

/// An arrow and a result or an error.
pub(crate) fn ending(outcome: Option<&Outcome>, gap: &str) -> Phrase {
    let Some(outcome) = outcome else {
        return Phrase::new();
    };
    let answer = match outcome {
        Outcome::Raised(error) => (Tone::Error, format!("raises {error}")),
        Outcome::Returned(value) if value.text == "NotImplemented" => {
            (Tone::Declined, value.text.clone())
        }
        Outcome::Returned(value) => (Tone::Result, value.text.clone()),
    };
    vec![(Tone::Faint, format!("{gap}→{gap}")), answer]
}

/// The operation as its source reads, on one line.
pub(crate) fn title(operation: &Operation) -> String {
    let source = crate::syntax::briefly(&operation.source, |name| name);
    let operand = |index: usize| operation.operands.get(index).map_or("…", |it| &it.text);
    match (operation.rule, operation.function) {
        ("for" | "with", _) if source.ends_with(':') => source.trim_end_matches(':').to_owned(),
        ("with", _) => format!("with {source}"),
        ("match", _) => format!("case {source}"),
        ("comprehension", "iter" | "aiter") if matches!(&operation.outcome, Outcome::Returned(it) if it.is_opaque()) =>
        {
            format!("{}({source})", operation.function)
        }
        ("comprehension", _) => format!("for … in {source}"),
        (_, "truth") => format!("truth of {source}"),
        (_, "format") => format!("f\"{source}\""),
        (_, "setattr" | "setitem") => format!("{source} = {}", operand(2)),
        (_, "delattr" | "delitem") => format!("del {source}"),
        (_, "unpack" | "unpack_star") => format!("{source} = {}", operand(0)),
        _ => source,
    }
}

/// The outcome, unless it is the None of a statement.
pub(crate) fn telling<'a>(function: &str, outcome: &'a Outcome) -> Option<&'a Outcome> {
    let is_statement = matches!(function, "setattr" | "setitem" | "delattr" | "delitem");
    Some(outcome).filter(|outcome| !is_statement || outcome.error().is_some())
}

/// The rewrite, unless it is calls picked out of several statements, which mean little alone.
pub(crate) fn unravelled(operation: &Operation) -> &str {
    match operation.rule {
        "for" | "comprehension" | "with" | "match" => "",
        _ => &operation.unravelled,
    }
}

pub(crate) fn bytecode(operation: &Operation) -> Vec<String> {
    match operation.precomputed {
        true => vec!["none: the compiler works this out beforehand".to_owned()],
        false => operation.bytecode.clone(),
    }
}

/// The rows of an operation. An error that it passes on is spelled out once, in its heading.
pub(crate) fn operation_rows(operation: &Operation) -> Vec<Row> {
    let mut rows = rows(&operation.steps);
    if let Some(error) = operation.outcome.error() {
        abbreviate(&mut rows, error);
    }
    rows
}

fn abbreviate(rows: &mut [Row], error: &Raised) {
    let long = format!("raises {error}");
    for row in rows {
        for (_, text) in row.phrase.iter_mut().filter(|(_, text)| *text == long) {
            *text = format!("raises {}", error.type_name);
        }
        abbreviate(&mut row.rows, error);
    }
}

fn rows(steps: &[Step]) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let (before, after) = (&steps[..index], &steps[index + 1..]);
        let lookup = (before.iter().rfind(|earlier| is_use_of(step, earlier))).unwrap_or(step);
        let calls_it = |other: &Step| other.kind == StepKind::Call && is_same_method(step, other);
        let follows_find = (before.last())
            .is_some_and(|last| last.kind == StepKind::Lookup && last.owner.is_some());
        let row = match step.kind {
            StepKind::Lookup
                if step.note.is_none() && after.iter().any(|it| is_use_of(it, step)) =>
            {
                continue;
            }
            StepKind::Lookup => found(step),
            StepKind::Call => call(step, lookup),
            // The mirror image of `__eq__` is itself, and "is not called" would read as a lie.
            StepKind::Skip if before.iter().any(calls_it) => continue,
            StepKind::Skip
                if before.iter().chain([step]).all(is_builtin_work)
                    && !after.iter().any(calls_it) =>
            {
                continue;
            }
            StepKind::Skip if after.iter().any(calls_it) => skip(step, lookup, " waits"),
            StepKind::Skip => skip(step, lookup, " is not called"),
            StepKind::Operation => operation(step),
            StepKind::Item => item(step),
            StepKind::Fallback if follows_find && let Some(row) = rows.pop() => row.noting(step),
            StepKind::Fallback => Row::default().say(Tone::Declined, "falls back").noting(step),
            StepKind::Note => note(step),
            StepKind::Swallowed => {
                step.error().inspect(|error| abbreviate(&mut rows, error));
                (Row::default().say(Tone::Declined, "swallows "))
                    .say_some(Tone::Error, step.error().map(ToString::to_string))
            }
            StepKind::Elided => {
                let count = grouped(step.number.unwrap_or_default());
                Row::default().say(Tone::Faint, format!("… {count} more"))
            }
        };
        rows.push(row);
    }
    rows
}

/// Whether it is about a built-in method that gave an answer, if it was called.
fn is_builtin_work(step: &Step) -> bool {
    step.owner.as_ref().is_none_or(|owner| owner.builtin) && !step.returned("NotImplemented")
}

fn is_same_method(a: &Step, b: &Step) -> bool {
    (&a.method, &a.owner) == (&b.method, &b.owner)
}

/// Whether `step` calls or skips what `lookup` found, so that one row can tell of both.
fn is_use_of(step: &Step, lookup: &Step) -> bool {
    lookup.kind == StepKind::Lookup
        && matches!(step.kind, StepKind::Call | StepKind::Skip)
        && lookup.owner.is_some()
        && is_same_method(step, lookup)
}

fn position_of_owner(lookup: &Step) -> Option<usize> {
    let owner = lookup.owner.as_ref()?;
    lookup.mro.iter().position(|class| *class == owner.name)
}

fn operands(step: &Step) -> Vec<&str> {
    step.operands.iter().map(|value| value.text.as_str()).collect()
}

pub(crate) fn qualified(step: &Step) -> String {
    match &step.owner {
        Some(owner) => format!("{}.{}", owner.name, step.method()),
        None => step.method().to_owned(),
    }
}

/// Where a method is written, and which class inherits it.
fn origin(step: &Step, lookup: &Step) -> Option<String> {
    let heir = (lookup.mro.first())
        .filter(|_| position_of_owner(lookup).is_some_and(|position| position > 0))
        .map(|class| format!("inherited by {class}"));
    let defined = step
        .defined
        .as_ref()
        .or(lookup.defined.as_ref())
        .map(|Location { file, line }| format!("{}:{line}", imported_as(file)));
    let facts: Vec<_> = defined.into_iter().chain(heir).collect();
    (!facts.is_empty()).then(|| format!(" ({})", facts.join(", ")))
}

/// An installed file is named from the directory that it is imported from.
pub(crate) fn imported_as(file: &str) -> &str {
    let installed = (file.rsplit_once("-packages/"))
        .or_else(|| file.rsplit_once("lib/python3.")?.1.split_once('/'));
    installed.map_or(file, |(_, rest)| rest)
}

fn found(lookup: &Step) -> Row {
    let row = Row::new(lookup.method()).searched(lookup);
    let row = match &lookup.owner {
        None => row.say(Tone::Faint, format!("not on {}", lookup.mro.join(", "))),
        Some(owner) => (row.say(Tone::Plain, "found on "))
            .say(Tone::Method, &owner.name)
            .say_some(Tone::Faint, origin(lookup, lookup)),
    };
    row.noting(lookup)
}

fn call(step: &Step, lookup: &Step) -> Row {
    (Row::default().searched(lookup))
        .say(Tone::Method, qualified(step))
        .say(Tone::Plain, format!("({})", operands(step).join(", ")))
        .ending(step.outcome.as_ref())
        .say_some(Tone::Faint, step.outcome.is_none().then(|| " finds nothing".to_owned()))
        .noting(step)
        .say_some(Tone::Faint, origin(step, lookup).map(|it| format!(" {it}")))
        .above(&step.steps)
}

fn skip(step: &Step, lookup: &Step, fate: &str) -> Row {
    (Row::default().searched(lookup))
        .say(Tone::Method, qualified(step))
        .say(Tone::Declined, fate)
        .noting(step)
        .say_some(Tone::Faint, origin(step, lookup).map(|it| format!(" {it}")))
}

fn operation(step: &Step) -> Row {
    let function = step.method();
    let outcome = step.outcome.as_ref().and_then(|it| telling(function, it));
    let row = Row::default().say(Tone::Plain, written(function, &operands(step))).ending(outcome);
    let declined = step.any(&|step| step.returned("NotImplemented"));
    match !is_plain(step) || declined || function == "contains" || is_in_place(function) {
        true => row.above(&step.steps),
        false => row,
    }
}

/// Whether only the interpreter's own methods ran, and none raised.
fn is_plain(step: &Step) -> bool {
    !step.any(&|step| step.calls_custom_method() || step.error().is_some())
}

fn item(step: &Step) -> Row {
    let operands = operands(step);
    let element = operands.first().copied().unwrap_or_default();
    let row = Row::new(format!("[{}]", step.number.unwrap_or_default()));
    if step.steps.is_empty() {
        return (row.say(Tone::Declined, "identical; "))
            .say(Tone::Plain, format!("{element} is {element}"))
            .ending(step.outcome.as_ref());
    }
    let comparison = step.steps.iter().find(|step| step.method() == "eq");
    let compared = comparison.map_or(operands.clone(), self::operands);
    let row = (row.say(Tone::Faint, "not identical; ")).say(Tone::Plain, written("eq", &compared));
    if is_plain(step) {
        return row.ending(step.outcome.as_ref());
    }
    let mut row = row.ending(comparison.unwrap_or(step).outcome.as_ref());
    for inner in &step.steps {
        match inner.method() {
            "eq" => row.rows.extend(rows(&inner.steps)),
            "truth" if inner.operands.iter().all(|value| value.type_name == "bool") => {}
            _ => row.rows.extend(rows(std::slice::from_ref(inner))),
        }
    }
    row
}

fn note(step: &Step) -> Row {
    let operands = operands(step);
    Row::new(step.method())
        .say_some(Tone::Plain, step.note.as_ref().map(ToString::to_string))
        .say_some(Tone::Plain, (!operands.is_empty()).then(|| format!(": {}", operands.join(", "))))
        .ending(step.outcome.as_ref())
        .above(&step.steps)
}

/// `1 item`, `1,000 items`
pub(crate) fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// `1,234,567`
pub(crate) fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
