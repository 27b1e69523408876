//! What the recorder saw. Plain data: nothing here refers to a Python object.

use serde::Serialize;
use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

/// Text that is usually a constant.
pub type Text = Cow<'static, str>;

/// One finished call of a runtime function at a site.
#[derive(Debug, Clone, PartialEq)]
pub struct Record {
    /// The id that `_op.at` was given.
    pub site: u32,
    /// Tells apart the frames that are running at one time, such as the calling frame's address.
    /// The parts of `t[0] += x` are joined only if they agree on it.
    pub frame: usize,
    /// In the order of the function's parameters, as they were before the call.
    pub operands: Vec<Value>,
    pub outcome: Outcome,
    pub steps: Vec<Step>,
}

/// An object as it is displayed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Value {
    /// `'K'` or `[1, 2]` for exact built-in types, and `<Deck #1>` for others.
    pub text: String,
    #[serde(skip)]
    pub type_name: String,
}

/// Encloses an object's number in a text, until a report gives it a small one of its own.
/// No `repr` and no type's name holds this character.
pub(crate) const NUMBER_MARK: char = '\0';

impl Value {
    /// The text for an object that is known by its type and a number.
    pub fn numbered(type_name: &str, number: u64) -> String {
        format!("<{type_name} #{NUMBER_MARK}{number}{NUMBER_MARK}>")
    }

    /// Whether it is known by its type and a number, rather than by its value.
    pub(crate) fn is_opaque(&self) -> bool {
        (self.text.strip_prefix('<'))
            .and_then(|rest| rest.strip_prefix(self.type_name.as_str()))
            .is_some_and(|rest| rest.starts_with(" #"))
    }

    /// Its truth, where its text tells.
    pub(crate) fn truth(&self) -> Option<bool> {
        const FALSE: [&str; 13] = [
            "None",
            "False",
            "0",
            "0.0",
            "-0.0",
            "0j",
            "''",
            "b''",
            "()",
            "[]",
            "{}",
            "set()",
            "frozenset()",
        ];
        (!self.is_opaque()).then(|| !FALSE.contains(&self.text.as_str()))
    }
}

/// An exception as it is displayed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Raised {
    #[serde(rename = "type")]
    pub type_name: String,
    pub message: String,
}

impl fmt::Display for Raised {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.message.as_str() {
            "" => f.write_str(&self.type_name),
            message => write!(f, "{}: {message}", self.type_name),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub enum Outcome {
    #[serde(rename = "result")]
    Returned(Value),
    #[serde(rename = "error")]
    Raised(Raised),
}

impl Outcome {
    pub(crate) fn value(&self) -> Option<&Value> {
        match self {
            Self::Returned(value) => Some(value),
            Self::Raised(_) => None,
        }
    }

    pub(crate) fn error(&self) -> Option<&Raised> {
        match self {
            Self::Returned(_) => None,
            Self::Raised(error) => Some(error),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize)]
#[serde(transparent)]
pub struct Class {
    pub name: String,
    /// Whether it is one of the interpreter's own types. `int` is; `numpy.ndarray` is not.
    #[serde(skip)]
    pub builtin: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Location {
    pub file: String,
    pub line: u32,
}

/// What a step is. Each kind names the fields of [`Step`] that it fills in.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum StepKind {
    /// `method` was looked for along `mro`. Where it was found: `owner` and `defined`.
    /// A `note` may say what it is: "a data descriptor", "set to None".
    Lookup,
    /// `method` of `owner` was called with `operands`, itself first, and gave `outcome`.
    /// `steps` holds what a built-in method did meanwhile: a list's items, a key's `__hash__`.
    Call,
    /// A protocol that this one stands on. `method` is its runtime function (`eq`, `truth`,
    /// `iter`), with `operands`, `outcome` and `steps`.
    Operation,
    /// Element `number` of a search. `operands` are the element and what is sought, and `outcome`
    /// is whether they match. It has no `steps` if, and only if, they are identical.
    Item,
    /// `method` of `owner` was a candidate and was not called. `note` says why.
    Skip,
    /// The protocol turned to its next resort, which `note` names: "iterate by index".
    Fallback,
    /// The error in `outcome` was caught by the protocol, and goes no further.
    Swallowed,
    /// `number` steps were left out here.
    Elided,
    /// Anything else, said by `note`: "not in the instance's __dict__", "the length is 3, not 2".
    /// It may have `operands` and an `outcome`.
    #[default]
    Note,
}

/// One thing that a protocol did.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Step {
    pub kind: StepKind,
    /// A special method's name, or that of the attribute which was asked for.
    pub method: Option<Text>,
    /// The class whose namespace holds `method`.
    pub owner: Option<Class>,
    /// Where `method` is defined, if it is written in Python.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub defined: Option<Location>,
    /// The names of the whole MRO, including the classes after `owner`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub mro: Vec<String>,
    pub operands: Vec<Value>,
    #[serde(flatten)]
    pub outcome: Option<Outcome>,
    /// A phrase in lower case, with no full stop.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<Text>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<u64>,
    pub steps: Vec<Step>,
}

impl Step {
    /// Whether `test` holds for this step or for any inside it.
    pub(crate) fn any(&self, test: &impl Fn(&Step) -> bool) -> bool {
        test(self) || self.steps.iter().any(|step| step.any(test))
    }

    pub(crate) fn method(&self) -> &str {
        self.method.as_deref().unwrap_or_default()
    }

    pub(crate) fn value(&self) -> Option<&Value> {
        self.outcome.as_ref()?.value()
    }

    pub(crate) fn error(&self) -> Option<&Raised> {
        self.outcome.as_ref()?.error()
    }

    pub(crate) fn returned(&self, text: &str) -> bool {
        self.value().is_some_and(|value| value.text == text)
    }

    /// Whether it calls a special method that is not the interpreter's own.
    pub(crate) fn calls_custom_method(&self) -> bool {
        self.kind == StepKind::Call && self.owner.as_ref().is_none_or(|owner| !owner.builtin)
    }
}

/// How many steps are kept at the start of a long list, of a search and of a loop, and at the end.
const FIRST_STEPS: usize = 12;
const FIRST_ITEMS: usize = 7;
const FIRST_TURNS: usize = 3;
const LAST_STEPS: usize = 2;

/// The index at which a long list has its gap.
fn gap_in(steps: &[Step]) -> usize {
    let search = steps.iter().position(|step| step.kind == StepKind::Item);
    search.map_or(FIRST_STEPS, |start| FIRST_STEPS.min(start + FIRST_ITEMS))
}

/// Replaces some steps with their count, plus `more`.
fn widen_gap(steps: &mut Vec<Step>, Range { start, end }: Range<usize>, more: u64) {
    let count = |step: &Step| match step.kind {
        StepKind::Elided => step.number.unwrap_or_default(),
        _ => 1,
    };
    let gap = Step {
        kind: StepKind::Elided,
        number: Some(steps[start..end].iter().map(count).sum::<u64>() + more),
        ..Step::default()
    };
    steps.splice(start..end, [gap]);
}

/// Appends `step`, and elides the middle of a long list, so that a search of any length takes
/// bounded memory.
pub fn push_step(steps: &mut Vec<Step>, step: Step) {
    steps.push(step);
    keep_ends(steps, gap_in(steps));
}

/// As [`push_step`] for the turns of a loop, which are much alike.
pub(crate) fn push_turn(steps: &mut Vec<Step>, step: Step) {
    steps.push(step);
    keep_ends(steps, FIRST_TURNS);
}

fn keep_ends(steps: &mut Vec<Step>, gap: usize) {
    if steps.len() > gap + 1 + LAST_STEPS {
        widen_gap(steps, gap..steps.len() - LAST_STEPS, 0);
    }
}

/// Counts a step that is not worth keeping. The steps after the gap join it.
pub fn elide_step(steps: &mut Vec<Step>) {
    match steps.last_mut() {
        Some(Step { kind: StepKind::Elided, number: Some(count), .. }) => *count += 1,
        _ => widen_gap(steps, gap_in(steps).min(steps.len())..steps.len(), 1),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn search(length: u64) -> Vec<Step> {
        let mut steps = Vec::new();
        for number in 0..length {
            let (kind, number) = (StepKind::Item, Some(number));
            push_step(&mut steps, Step { kind, number, ..Step::default() });
        }
        steps
    }

    fn numbers(steps: &[Step]) -> Vec<u64> {
        steps.iter().filter_map(|step| step.number).collect()
    }

    #[test]
    fn a_gap_stands_for_at_least_two_steps() {
        assert_eq!(numbers(&search(10)), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
        assert_eq!(numbers(&search(11)), [0, 1, 2, 3, 4, 5, 6, 2, 9, 10]);
    }

    #[test]
    fn every_step_is_kept_or_counted() {
        let mut steps = search(100);
        (0..5).for_each(|_| elide_step(&mut steps));
        assert_eq!(numbers(&steps), [0, 1, 2, 3, 4, 5, 6, 98]);
    }
}
