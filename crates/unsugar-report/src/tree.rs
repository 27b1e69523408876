//! Steps put into words: the tree that the terminal and the page both draw.

use crate::function::{is_statement, written};
use crate::show::{Error, Show};
use crate::words::grouped;
use serde::Serialize;
use unsugar_record::{
    Comparison, Found, Function, Method, Misfit, Note, Outcome, Resort, Step, StepKind, Value,
};

const EQUALS: Function = Function::Compare(Comparison::Eq);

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

    fn ending(mut self, end: Option<Ending>) -> Self {
        self.phrase.extend(ending(end.as_ref(), " "));
        self
    }

    fn noting(self, step: &Step, show: &Show) -> Self {
        self.say_some(Tone::Plain, note(step, show).map(|note| format!(": {note}")))
    }

    fn searched(mut self, lookup: &Step) -> Self {
        if let StepKind::Lookup(method, _) = &lookup.kind {
            self.owner = method.position.map(|position| (position - method.skipped).into());
            self.mro = searched(method);
        }
        self
    }
}

/// An outcome as it is displayed.
#[derive(Debug, Clone, Serialize)]
pub(crate) enum Ending {
    #[serde(rename = "result")]
    Returned(String),
    #[serde(rename = "result")]
    Declined(&'static str),
    #[serde(rename = "error")]
    Raised(Error),
}

impl Ending {
    pub fn of(outcome: &Outcome, show: &Show) -> Self {
        match outcome {
            Outcome::Returned(Value::NotImplemented) => Self::Declined("NotImplemented"),
            Outcome::Returned(value) => Self::Returned(show.value(value)),
            Outcome::Raised(error) => Self::Raised(show.error(error)),
        }
    }
}

/// An arrow and a result or an error.
pub(crate) fn ending(end: Option<&Ending>, gap: &str) -> Phrase {
    let answer = match end {
        None => return Phrase::new(),
        Some(Ending::Raised(error)) => (Tone::Error, format!("raises {error}")),
        Some(Ending::Declined(text)) => (Tone::Declined, (*text).to_owned()),
        Some(Ending::Returned(text)) => (Tone::Result, text.clone()),
    };
    vec![(Tone::Faint, format!("{gap}→{gap}")), answer]
}

pub(crate) fn searched(method: &Method) -> Vec<String> {
    method.searched().map(|class| class.name.to_string()).collect()
}

pub(crate) fn qualified(method: &Method) -> String {
    match method.owner() {
        Some(owner) => format!("{}.{}", owner.name, method.name),
        None => method.name.to_string(),
    }
}

/// A phrase that says what a step found, or why it was taken.
pub(crate) fn note(step: &Step, show: &Show) -> Option<String> {
    let phrase = match &step.kind {
        StepKind::Lookup(_, Some(Found::None)) => "set to None",
        StepKind::Lookup(_, Some(Found::DataDescriptor)) => "a data descriptor",
        StepKind::Lookup(_, Some(Found::NonDataDescriptor)) => "a non-data descriptor",
        StepKind::Skip(_, phrase) | StepKind::Note(Note::Remark(phrase)) => phrase,
        StepKind::Note(Note::OwnAttribute) => "found in the object's __dict__",
        StepKind::Note(Note::Misfit(misfit)) => return Some(self::misfit(misfit, show)),
        StepKind::Fallback(resort) => match resort {
            Resort::Identity => "compare by identity",
            Resort::Iteration => "search by iteration",
            Resort::Indexes => "iterate by index",
            Resort::Length => "true unless the length is 0",
            Resort::PlainOperator => "use the plain operator",
            Resort::Getattr => "ask __getattr__",
            Resort::ModuleGetattr => "ask the module's __getattr__",
            Resort::ClassGetitem => "ask the class itself",
            Resort::Submodule => "look for a submodule in sys.modules",
            Resort::PublicNames => "no __all__: every name that does not start with an underscore",
        },
        _ => return None,
    };
    Some(phrase.to_owned())
}

pub(crate) fn misfit(misfit: &Misfit, show: &Show) -> String {
    match misfit {
        Misfit::Text => "str, bytes and bytearray never match a sequence pattern".to_owned(),
        Misfit::NotSequence(class) => format!("{class} is not a collections.abc.Sequence"),
        Misfit::NotMapping(class) => format!("{class} is not a collections.abc.Mapping"),
        Misfit::NotInstance(class) => format!("not an instance of {class}"),
        Misfit::Length { actual, wanted } => format!("the length is {actual}, not {wanted}"),
        Misfit::TooShort { actual, least } => format!("the length is {actual}, less than {least}"),
        Misfit::NoKey(key) => format!("no key {}", show.value(key)),
        Misfit::NoAttribute(name) => format!("no attribute {}", show.value(name)),
    }
}

/// The rows of some steps. An `error` that they pass on is spelled out elsewhere.
pub(crate) fn draw(steps: &[Step], error: Option<&Value>, show: &Show) -> Vec<Row> {
    Drawer { show, known_errors: Vec::from_iter(error) }.rows(steps)
}

#[derive(Clone)]
struct Drawer<'a> {
    show: &'a Show<'a>,
    /// Errors that are shown by their type alone.
    known_errors: Vec<&'a Value>,
}

impl<'a> Drawer<'a> {
    fn rows(&self, steps: &'a [Step]) -> Vec<Row> {
        let swallowed = steps.iter().filter(|step| matches!(step.kind, StepKind::Swallowed));
        let mut inner = self.clone();
        inner.known_errors.extend(swallowed.filter_map(Step::error));
        let mut rows = Vec::new();
        for index in 0..steps.len() {
            let row = inner.row(steps, index, &mut rows);
            rows.extend(row);
        }
        rows
    }

    fn row(&self, steps: &'a [Step], index: usize, rows: &mut Vec<Row>) -> Option<Row> {
        let (before, step, after) = (&steps[..index], &steps[index], &steps[index + 1..]);
        let lookup = (before.iter().rfind(|earlier| is_use_of(step, earlier))).unwrap_or(step);
        let calls_it =
            |other: &Step| other.called().zip(step.method()).is_some_and(|(a, b)| a.is_same(b));
        let follows_find = (before.last()).is_some_and(
            |last| matches!(&last.kind, StepKind::Lookup(it, _) if it.position.is_some()),
        );
        Some(match &step.kind {
            StepKind::Lookup(_, None) if after.iter().any(|it| is_use_of(it, step)) => return None,
            StepKind::Lookup(method, _) => self.found(step, method),
            StepKind::Call(method) => {
                self.call(step, qualified(method), self.origin(method, lookup)).searched(lookup)
            }
            StepKind::Callback(function) => {
                let origin = self.show.definition(function).map(|place| format!(" ({place})"));
                self.call(step, function.name.to_string(), origin)
            }
            // The mirror image of `__eq__` is itself, and "is not called" would read as a lie.
            StepKind::Skip(..) if before.iter().any(calls_it) => return None,
            StepKind::Skip(method, _) if after.iter().any(calls_it) => {
                self.skip(step, method, lookup, " waits")
            }
            StepKind::Skip(..) if before.iter().chain([step]).all(is_builtin_work) => return None,
            StepKind::Skip(method, _) => self.skip(step, method, lookup, " is not called"),
            StepKind::Operation(function) => self.operation(step, *function),
            StepKind::Item(number, _) => self.item(step, *number),
            StepKind::End => return None,
            StepKind::Fallback(_) if follows_find && let Some(row) = rows.pop() => {
                row.noting(step, self.show)
            }
            StepKind::Fallback(_) => {
                Row::default().say(Tone::Declined, "falls back").noting(step, self.show)
            }
            StepKind::Note(_) => {
                Row::default().say_some(Tone::Plain, note(step, self.show)).ending(self.end(step))
            }
            StepKind::Swallowed => (Row::default().say(Tone::Declined, "swallows ")).say_some(
                Tone::Error,
                step.error().map(|error| self.show.error(error).to_string()),
            ),
            StepKind::Elided(count) => {
                Row::default().say(Tone::Faint, format!("… {} more", grouped(*count)))
            }
        })
    }

    fn end(&self, step: &Step) -> Option<Ending> {
        let mut end = Ending::of(step.outcome.as_ref()?, self.show);
        if let (Ending::Raised(shown), Some(error)) = (&mut end, step.error())
            && self.known_errors.iter().any(|known| known.is_same(error))
        {
            shown.message.clear();
        }
        Some(end)
    }

    fn operands(&self, step: &Step) -> Vec<String> {
        step.operands.iter().map(|value| self.show.value(value)).collect()
    }

    /// Where a method is written, and which class inherits it.
    fn origin(&self, method: &Method, lookup: &Step) -> Option<String> {
        let is_inherited =
            matches!(lookup.kind, StepKind::Lookup(..)) && method.position > Some(method.skipped);
        let heir = method
            .searched()
            .next()
            .filter(|_| is_inherited)
            .map(|class| format!("inherited by {}", class.name));
        let defined = (method.definition())
            .map(|it| self.show.definition(it).map_or("generated".to_owned(), |it| it.to_string()));
        let facts: Vec<_> = defined.into_iter().chain(heir).collect();
        (!facts.is_empty()).then(|| format!(" ({})", facts.join(", ")))
    }

    fn found(&self, lookup: &Step, method: &Method) -> Row {
        let row = Row::new(&*method.name).searched(lookup);
        let row = match method.owner() {
            None => row.say(Tone::Faint, format!("not on {}", searched(method).join(", "))),
            Some(owner) => (row.say(Tone::Plain, "found on "))
                .say(Tone::Method, &*owner.name)
                .say_some(Tone::Faint, self.origin(method, lookup)),
        };
        row.noting(lookup, self.show)
    }

    fn call(&self, step: &'a Step, name: String, origin: Option<String>) -> Row {
        let row = (Row::default().say(Tone::Method, name))
            .say(Tone::Plain, format!("({})", self.operands(step).join(", ")))
            .ending(self.end(step))
            .say_some(Tone::Faint, step.outcome.is_none().then(|| " finds nothing".to_owned()))
            .say_some(Tone::Faint, origin.map(|it| format!(" {it}")));
        Row { rows: self.rows(&step.steps), ..row }
    }

    fn skip(&self, step: &Step, method: &Method, lookup: &Step, fate: &str) -> Row {
        (Row::default().searched(lookup))
            .say(Tone::Method, qualified(method))
            .say(Tone::Declined, fate)
            .noting(step, self.show)
            .say_some(Tone::Faint, self.origin(method, lookup).map(|it| format!(" {it}")))
    }

    fn operation(&self, step: &'a Step, function: Function) -> Row {
        let end = self.end(step).filter(|_| !is_statement(function) || step.error().is_some());
        let row =
            Row::default().say(Tone::Plain, written(function, &self.operands(step))).ending(end);
        let opens = !is_plain(step)
            || step.any(&Step::declined)
            || matches!(function, Function::Contains | Function::InPlace(_));
        Row { rows: if opens { self.rows(&step.steps) } else { Vec::new() }, ..row }
    }

    fn item(&self, step: &'a Step, number: u64) -> Row {
        let row = Row::new(format!("[{number}]"));
        let Some(comparison) = step.steps.iter().find(|step| step.is(EQUALS)) else {
            let element = self.show.value(&step.operands[0]);
            return (row.say(Tone::Declined, "identical; "))
                .say(Tone::Plain, format!("{element} is {element}"))
                .ending(self.end(step));
        };
        let row = (row.say(Tone::Faint, "not identical; "))
            .say(Tone::Plain, written(EQUALS, &self.operands(comparison)));
        if is_plain(step) {
            return row.ending(self.end(step));
        }
        let mut row = row.ending(self.end(comparison));
        for inner in &step.steps {
            row.rows.extend(self.rows(if inner.is(EQUALS) {
                &inner.steps
            } else {
                std::slice::from_ref(inner)
            }));
        }
        row
    }
}

/// Whether it is about a built-in method that gave an answer, if it was called.
fn is_builtin_work(step: &Step) -> bool {
    step.method().and_then(Method::owner).is_none_or(|owner| owner.is_builtin) && !step.declined()
}

/// Whether `step` calls or skips what `lookup` found, so that one row can tell of both.
fn is_use_of(step: &Step, lookup: &Step) -> bool {
    match (&step.kind, &lookup.kind) {
        (StepKind::Call(used) | StepKind::Skip(used, _), StepKind::Lookup(found, _)) => {
            found.position.is_some() && used.is_same(found)
        }
        _ => false,
    }
}

/// Whether only the interpreter's own methods ran, and none raised.
fn is_plain(step: &Step) -> bool {
    !step.any(&|step| step.calls_custom_method() || step.error().is_some())
}
