//! What the recorder saw. Plain data: nothing here refers to a Python object.

use std::borrow::Cow;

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
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Value {
    /// `'K'` or `[1, 2]` for exact built-in types, and `<Deck #1>` for others.
    pub text: String,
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
}

/// An exception as it is displayed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Raised {
    pub type_name: String,
    pub message: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Outcome {
    Returned(Value),
    Raised(Raised),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Class {
    pub name: String,
    /// Whether it is one of the interpreter's own types. `int` is; `numpy.ndarray` is not.
    pub builtin: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Location {
    pub file: String,
    pub line: u32,
}

/// What a step is. Each kind names the fields of [`Step`] that it fills in.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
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
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Step {
    pub kind: StepKind,
    /// A special method's name, or that of the attribute which was asked for.
    pub method: Option<Text>,
    /// The class whose namespace holds `method`.
    pub owner: Option<Class>,
    /// Where `method` is defined, if it is written in Python.
    pub defined: Option<Location>,
    /// The names of the whole MRO, including the classes after `owner`.
    pub mro: Vec<String>,
    pub operands: Vec<Value>,
    pub outcome: Option<Outcome>,
    /// A phrase in lower case, with no full stop.
    pub note: Option<Text>,
    pub number: Option<u64>,
    pub steps: Vec<Step>,
}

/// How many steps at the start and at the end of a long list are kept.
const FIRST_STEPS: usize = 12;
const LAST_STEPS: usize = 4;

/// Appends `step`, and elides the middle of a long list, so that a search of any length takes
/// bounded memory.
pub fn push_step(steps: &mut Vec<Step>, step: Step) {
    steps.push(step);
    if steps.len() <= FIRST_STEPS + 1 + LAST_STEPS {
        return;
    }
    steps.remove(FIRST_STEPS + 1);
    let gap = &mut steps[FIRST_STEPS];
    let before = match gap.kind {
        StepKind::Elided => gap.number.unwrap_or_default(),
        _ => 1,
    };
    *gap = Step {
        kind: StepKind::Elided,
        number: Some(before + 1),
        ..Step::default()
    };
}
