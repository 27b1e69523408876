//! One run of an operator, as the causes see it in `explain` and in `why` alike.

use crate::run::At;
use crate::show::{Place, Show};
use crate::words::{code, literal};
use std::borrow::Cow;
use unsugar_record::outline::{Kind, Relation};
use unsugar_record::{Arithmetic, Class, Function, Moment, Outcome, Step, StepKind, Value};

pub(crate) struct Dispatch<'a> {
    pub form: Form<'a>,
    /// Never empty. `t[0] += x` has three.
    pub parts: Vec<Part<'a>>,
    pub show: &'a Show<'a>,
    /// Only `why` has one.
    pub event: Option<At<'a>>,
}

/// What the parts came to, where no one of them says it.
pub(crate) enum Form<'a> {
    Plain,
    Chain {
        links: Vec<&'a str>,
        answer: &'a str,
    },
    /// A `with` stopped this exception.
    Swallowed(&'a Value),
    FailedCase,
}

pub(crate) struct Part<'a> {
    pub step: &'a Step,
    pub source: &'a str,
    /// The source of each operand, where the user wrote it.
    pub operands: Vec<Option<&'a str>>,
}

impl<'a> Dispatch<'a> {
    /// The part that decided: the last one that is more than a test or a `not`.
    pub fn part(&self) -> &Part<'a> {
        let decides = |part: &&Part| {
            part.step.error().is_some()
                || !(part.step.is(Function::Not) || part.step.is(Function::Truth))
        };
        self.parts.iter().rfind(decides).unwrap_or(&self.parts[0])
    }

    pub fn step(&self) -> &'a Step {
        self.part().step
    }

    /// The step, if it is a call of `function`.
    pub fn of(&self, function: Function) -> Option<&'a Step> {
        Some(self.step()).filter(|step| step.is(function))
    }

    /// That of a binary or an augmented operation.
    pub fn operator(&self) -> Option<Arithmetic> {
        match self.step().function()? {
            Function::Binary(operator) | Function::InPlace(operator) => Some(operator),
            _ => None,
        }
    }

    pub fn value(&self, value: &Value) -> String {
        literal(&self.show.value(value))
    }

    /// The operand as it is written, or else its value.
    pub fn operand(&self, index: usize) -> String {
        let part = self.part();
        match part.operands.get(index) {
            Some(Some(source)) => code(source),
            _ => part.step.operands.get(index).map(|it| self.value(it)).unwrap_or_default(),
        }
    }
}

/// An event's operation with the event of each part: three for an augmented item or attribute.
pub(super) fn steps_of(at: At) -> Vec<(At, Cow<Step>)> {
    let change = at
        .frame()
        .before(at)
        .next()
        .filter(|it| at.error().is_some() && matches!(it.kind(), Kind::Augmented(_)));
    let read = change.and_then(|it| it.operands().next()).filter(|it| it.node() == at.node());
    let parts = read.zip(change).into_iter().flat_map(<[At; 2]>::from).chain([at]);
    parts.map(|it| Some((it, step_of(it)?))).collect::<Option<_>>().unwrap_or_default()
}

/// As the model recorded it, or else as far as its operands and its result tell.
fn step_of(at: At<'_>) -> Option<Cow<'_, Step>> {
    if let Some(step) = at.dispatch().filter(|_| at.error().is_some()) {
        return Some(Cow::Borrowed(step));
    }
    let function = function_of(at)?;
    let mut operands: Vec<_> = ordered(at, function).iter().map(|it| it.value().clone()).collect();
    let name = at.name().filter(|_| function == Function::GetAttr);
    operands.extend(name.map(|it| Value::Text(it.into(), it.chars().count() as u32)));
    let outcome = match (at.error(), at.node().relation(), at.value()) {
        (Some(error), ..) => Outcome::Raised(error.clone()),
        (_, Some(Relation::NotIn), Value::Bool(absent)) if function == Function::Contains => {
            Outcome::Returned(Value::Bool(!absent))
        }
        (.., value) => Outcome::Returned(value.clone()),
    };
    let is_unary = matches!(function, Function::Truth | Function::Not | Function::Unary(_));
    let is_complete = operands.len() == if is_unary { 1 } else { 2 };
    let (kind, steps) = (
        StepKind::Operation(function),
        at.dispatch().map(|it| it.steps.clone()).unwrap_or_default(),
    );
    is_complete.then_some(Cow::Owned(Step { kind, operands, outcome: Some(outcome), steps }))
}

fn function_of(at: At) -> Option<Function> {
    let is_passing = at.source().is_some_and(|it| it.error().is_some());
    let is_read = at.result().is_some() || !at.node().is_target();
    Some(match (at.kind(), at.node().relation()) {
        _ if at.moment() == Moment::Tested => at.tested().map(|_| Function::Truth)?,
        _ if is_passing || !matches!(at.moment(), Moment::Evaluated | Moment::Raised) => {
            return None;
        }
        (Kind::Binary(operator), _) => Function::Binary(*operator),
        (Kind::Augmented(operator), _) => Function::InPlace(*operator),
        (Kind::Unary(operator), _) => Function::Unary(*operator),
        (Kind::Not, _) => Function::Not,
        (Kind::Attribute(_), _) if is_read => Function::GetAttr,
        (Kind::Subscript, _) if is_read => Function::GetItem,
        (_, Some(Relation::Rich(comparison))) => Function::Compare(comparison),
        (_, Some(Relation::In | Relation::NotIn)) => Function::Contains,
        _ => return None,
    })
}

/// The operands in the order of the function's parameters.
fn ordered(at: At, function: Function) -> Vec<At> {
    match function {
        Function::Contains => at.operands().rev().collect(),
        _ => at.operands().collect(),
    }
}

impl<'a> Dispatch<'a> {
    pub(super) fn at(at: At<'a>, steps: &'a [(At<'a>, Cow<'a, Step>)]) -> Option<Self> {
        let part = |(at, step): &'a (At<'a>, Cow<'a, Step>)| {
            let operands =
                ordered(*at, step.function()?).into_iter().map(|it| Some(it.node().text()));
            Some(Part { step, source: at.node().text(), operands: operands.collect() })
        };
        let parts: Vec<_> = steps.iter().filter_map(part).collect();
        (!parts.is_empty()).then_some(Self {
            form: Form::Plain,
            parts,
            show: &at.run.show,
            event: Some(at),
        })
    }

    /// The two operands of the part that decided.
    pub fn operands(&self) -> Option<(&'a Value, &'a Value)> {
        let [left, right] = &self.step().operands[..] else { return None };
        Some((left, right))
    }

    /// `` `x` (5) ``, or just `5` where that is what is written.
    pub fn with_value(&self, index: usize) -> String {
        let (written, value) = (
            self.operand(index),
            self.step().operands.get(index).map(|it| self.value(it)).unwrap_or_default(),
        );
        let is_literal = written.trim_matches('`').replace('"', "'") == value;
        if is_literal { value } else { format!("{written} ({value})") }
    }

    /// Where the operand's value was made, if that is known and is on another line.
    pub fn origin(&self, index: usize) -> Option<At<'a>> {
        let event = self.event?;
        let origin = ordered(event, self.step().function()?).get(index)?.origin();
        Some(origin).filter(|it| it.place() != event.place())
    }

    /// `, from line 3`
    pub fn from(&self, index: usize) -> String {
        self.origin(index).map(|it| format!(", from {}", it.line())).unwrap_or_default()
    }

    pub fn raised(&self, class: &str) -> bool {
        let is_own = self.event.is_none_or(|it| it.raised(class));
        is_own && self.step().error().is_some_and(|error| error.is_a(class))
    }

    /// Where a class is defined, or else its first method.
    pub fn place_of(&self, class: &Class) -> Option<Place> {
        let methods =
            class.members.values().filter_map(|it| self.show.definition(it.definition()?));
        (self.event.and_then(|it| it.run.definition_of(class)).map(At::place))
            .or_else(|| methods.min_by_key(|it| it.line))
    }
}
