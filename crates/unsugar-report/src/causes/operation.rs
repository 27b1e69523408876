//! One run of an operator, as the causes see it in `explain` and in `why` alike.

use crate::run::At;
use crate::show::{Place, Show};
use crate::words::{code, literal};
use std::borrow::Cow;
use unsugar_record::outline::{Kind, Relation};
use unsugar_record::{Class, Function, Moment, Outcome, Step, StepKind, Value};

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
        .filter(|it| it.operands().next().is_some_and(|read| read.node() == at.node()));
    let earlier = change
        .filter(|it| matches!(it.kind(), Kind::Augmented(_)) && at.error().is_some())
        .map(|it| it.operands().take(1).chain([it]));
    let step = |at| Some((at, step_of(at)?));
    step(at).map_or(Vec::new(), |last| {
        earlier.into_iter().flatten().filter_map(step).chain([last]).collect()
    })
}

/// As the model recorded it, or else as far as its operands and its result tell.
fn step_of(at: At<'_>) -> Option<Cow<'_, Step>> {
    if let Some(step) = at.dispatch().filter(|_| at.error().is_some()) {
        return Some(Cow::Borrowed(step));
    }
    let function = match (at.moment(), at.kind()) {
        (Moment::Tested, _) if at.operands().next()?.result().is_some() => Function::Truth,
        (Moment::Evaluated | Moment::Raised, kind)
            if at.source().is_none_or(|it| it.error().is_none()) =>
        {
            match kind {
                Kind::Binary(operator) => Function::Binary(*operator),
                Kind::Augmented(operator) => Function::InPlace(*operator),
                Kind::Unary(operator) => Function::Unary(*operator),
                Kind::Not => Function::Not,
                Kind::Attribute(_) if at.result().is_some() || !at.node().is_target() => {
                    Function::GetAttr
                }
                Kind::Subscript if at.result().is_some() || !at.node().is_target() => {
                    Function::GetItem
                }
                Kind::Compare(links) => match **links {
                    [Relation::Rich(comparison)] => Function::Compare(comparison),
                    [Relation::In | Relation::NotIn] => Function::Contains,
                    _ => return None,
                },
                _ => return None,
            }
        }
        _ => return None,
    };
    let mut operands: Vec<_> = ordered(at, function).iter().map(|it| it.value().clone()).collect();
    operands.extend(
        at.name()
            .filter(|_| function == Function::GetAttr)
            .map(|name| Value::Text(name.into(), name.chars().count() as u32)),
    );
    let outcome = match (at.kind(), at.value()) {
        (_, error) if at.error().is_some() => Outcome::Raised(error.clone()),
        (Kind::Compare(links), Value::Bool(absent))
            if **links == [Relation::NotIn] && function == Function::Contains =>
        {
            Outcome::Returned(Value::Bool(!absent))
        }
        (_, value) => Outcome::Returned(value.clone()),
    };
    let steps = at.dispatch().map(|it| it.steps.clone()).unwrap_or_default();
    let count = if matches!(function, Function::Truth | Function::Not | Function::Unary(_)) {
        1
    } else {
        2
    };
    (operands.len() == count).then_some(Cow::Owned(Step {
        kind: StepKind::Operation(function),
        operands,
        outcome: Some(outcome),
        steps,
    }))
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
