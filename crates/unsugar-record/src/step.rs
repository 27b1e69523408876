//! How an operation found its answer.

use crate::{Class, Definition, Function, Member, Value};
use smol_str::SmolStr;
use std::ops::Range;
use std::sync::Arc;

/// One thing that a protocol did. A whole operation is a step too.
#[derive(Debug, Clone)]
pub struct Step {
    pub kind: StepKind,
    /// As they were before the step. An operation's are in the order of its function's parameters.
    pub operands: Vec<Value>,
    /// A `__next__` that ends without raising has none.
    pub outcome: Option<Outcome>,
    /// What happened inside it.
    pub steps: Vec<Step>,
}

#[derive(Debug, Clone)]
pub enum Outcome {
    Returned(Value),
    Raised(Value),
}

#[derive(Debug, Clone)]
pub enum StepKind {
    /// The method was looked for along the MRO.
    Lookup(Method, Option<Found>),
    /// The method was called with the operands, itself first.
    Call(Method),
    /// Built-in code called a function that is no method of its first operand.
    Callback(Arc<Definition>),
    /// The method was a candidate, and was not called for this reason.
    Skip(Method, &'static str),
    /// A protocol ran.
    Operation(Function),
    /// A search compared the element of that index with what it seeks, after the steps that
    /// fetched it. It has no steps of its own if, and only if, the two are identical.
    Item(u64, Vec<Step>),
    /// A search ran out of elements. Its steps are those of the last fetch.
    End,
    Fallback(Resort),
    /// The protocol caught the error in the outcome, which goes no further.
    Swallowed,
    /// That many steps were left out here.
    Elided(u64),
    Note(Note),
}

/// A name that is looked for on a class.
#[derive(Debug, Clone)]
pub struct Method {
    pub class: Arc<Class>,
    pub name: SmolStr,
    /// How many classes of the MRO were passed over, as `super` does.
    pub skipped: u16,
    /// The position in the MRO of the class that has it.
    pub position: Option<u16>,
}

/// What a lookup found, where that decides what happens next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Found {
    None,
    DataDescriptor,
    NonDataDescriptor,
}

/// Where a protocol turns when its first choice is missing or declines.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Resort {
    Identity,
    Iteration,
    Indexes,
    Length,
    PlainOperator,
    Getattr,
    ModuleGetattr,
    ClassGetitem,
    Submodule,
    PublicNames,
}

#[derive(Debug, Clone)]
pub enum Note {
    /// A phrase in lower case, with no full stop, that no report needs to understand.
    Remark(&'static str),
    /// The object's `__dict__` has the attribute, which is the outcome.
    OwnAttribute,
    /// Why a subject does not fit a pattern.
    Misfit(Misfit),
}

#[derive(Debug, Clone)]
pub enum Misfit {
    Text,
    NotSequence(SmolStr),
    NotMapping(SmolStr),
    NotInstance(SmolStr),
    Length { actual: isize, wanted: isize },
    TooShort { actual: isize, least: isize },
    NoKey(Value),
    NoAttribute(Value),
}

impl Method {
    pub fn find(class: Arc<Class>, name: SmolStr, skipped: u16) -> Self {
        let found = class.mro().skip(skipped.into()).position(|it| it.members.contains_key(&name));
        Self { position: found.map(|found| found as u16 + skipped), class, name, skipped }
    }

    /// The classes that were to be searched, including those after the owner.
    pub fn searched(&self) -> impl Iterator<Item = &Class> {
        self.class.mro().skip(self.skipped.into())
    }

    pub fn owner(&self) -> Option<&Class> {
        self.class.mro().nth(self.position?.into())
    }

    pub fn member(&self) -> Option<&Member> {
        self.owner()?.members.get(&self.name)
    }

    /// Its code, if it is written in Python.
    pub fn definition(&self) -> Option<&Definition> {
        self.member()?.definition()
    }

    pub fn is_same(&self, other: &Self) -> bool {
        let owner = |method: &Self| method.owner().map(|owner| owner.number);
        self.name == other.name && owner(self) == owner(other)
    }
}

impl Outcome {
    pub fn value(&self) -> Option<&Value> {
        match self {
            Self::Returned(value) => Some(value),
            Self::Raised(_) => None,
        }
    }

    pub fn error(&self) -> Option<&Value> {
        match self {
            Self::Returned(_) => None,
            Self::Raised(error) => Some(error),
        }
    }
}

impl Step {
    pub fn new(kind: StepKind) -> Self {
        Self::on(kind, Vec::new())
    }

    pub fn on(kind: StepKind, operands: Vec<Value>) -> Self {
        Self { kind, operands, outcome: None, steps: Vec::new() }
    }

    /// The first of this step and those inside it for which `test` holds.
    pub fn find(&self, test: &impl Fn(&Step) -> bool) -> Option<&Step> {
        if test(self) { Some(self) } else { self.steps.iter().find_map(|step| step.find(test)) }
    }

    pub fn any(&self, test: &impl Fn(&Step) -> bool) -> bool {
        self.find(test).is_some()
    }

    pub fn value(&self) -> Option<&Value> {
        self.outcome.as_ref()?.value()
    }

    pub fn error(&self) -> Option<&Value> {
        self.outcome.as_ref()?.error()
    }

    pub fn answer(&self) -> Option<bool> {
        self.value()?.as_bool()
    }

    pub fn declined(&self) -> bool {
        matches!(self.value(), Some(Value::NotImplemented))
    }

    /// The method that it looks up, calls or skips.
    pub fn method(&self) -> Option<&Method> {
        match &self.kind {
            StepKind::Lookup(method, _) | StepKind::Call(method) | StepKind::Skip(method, _) => {
                Some(method)
            }
            _ => None,
        }
    }

    pub fn called(&self) -> Option<&Method> {
        self.method().filter(|_| matches!(self.kind, StepKind::Call(_)))
    }

    pub fn calls(&self, name: &str) -> bool {
        self.called().is_some_and(|method| method.name == name)
    }

    pub fn function(&self) -> Option<Function> {
        match self.kind {
            StepKind::Operation(function) => Some(function),
            _ => None,
        }
    }

    pub fn is(&self, function: Function) -> bool {
        self.function() == Some(function)
    }

    pub fn index(&self) -> Option<u64> {
        match self.kind {
            StepKind::Item(index, _) => Some(index),
            _ => None,
        }
    }

    pub fn fell_back_to(&self, resort: Resort) -> bool {
        self.steps.iter().any(|step| matches!(step.kind, StepKind::Fallback(it) if it == resort))
    }

    /// Whether it calls a special method that is not the interpreter's own.
    pub fn calls_custom_method(&self) -> bool {
        matches!(self.kind, StepKind::Callback(_))
            || self.called().is_some_and(|method| method.owner().is_none_or(|it| !it.is_builtin))
    }

    /// Adds a step inside it, and elides the middle of a long list, so that a search of any length
    /// takes bounded memory.
    pub fn push(&mut self, step: Step) {
        self.steps.push(step);
        if self.steps.len() > FIRST_ITEMS {
            self.keep_ends(self.gap());
        }
    }

    /// As [`Step::push`] for the turns of a loop, which are much alike.
    pub fn push_turn(&mut self, step: Step) {
        self.steps.push(step);
        self.keep_ends(FIRST_TURNS);
    }

    /// Counts a step that is not worth keeping. The steps after the gap join it.
    pub fn elide(&mut self) {
        let length = self.steps.len();
        match self.steps.last_mut() {
            Some(Step { kind: StepKind::Elided(count), .. }) => *count += 1,
            _ => self.widen_gap(self.gap().min(length)..length, 1),
        }
    }

    /// The index at which a long list has its gap.
    fn gap(&self) -> usize {
        let search = self.steps.iter().position(|step| step.index().is_some());
        search.map_or(FIRST_STEPS, |start| FIRST_STEPS.min(start + FIRST_ITEMS))
    }

    fn keep_ends(&mut self, gap: usize) {
        if self.steps.len() > gap + 1 + LAST_STEPS {
            self.widen_gap(gap..self.steps.len() - LAST_STEPS, 0);
        }
    }

    /// Replaces some steps with their count, plus `more`.
    fn widen_gap(&mut self, range: Range<usize>, more: u64) {
        let count = |step: Step| match step.kind {
            StepKind::Elided(count) => count,
            _ => 1,
        };
        let start = range.start;
        let count = self.steps.drain(range).map(count).sum::<u64>() + more;
        self.steps.insert(start, Step::new(StepKind::Elided(count)));
    }
}

/// How many steps are kept at the start of a long list, of a search and of a loop, and at the end.
const FIRST_STEPS: usize = 12;
const FIRST_ITEMS: usize = 7;
const FIRST_TURNS: usize = 3;
const LAST_STEPS: usize = 2;

#[cfg(test)]
mod tests {
    use super::*;

    fn search(length: u64) -> Step {
        let mut search = Step::new(StepKind::Operation(Function::Contains));
        (0..length).for_each(|index| search.push(Step::new(StepKind::Item(index, Vec::new()))));
        search
    }

    fn numbers(search: &Step) -> Vec<u64> {
        let number = |step: &Step| match step.kind {
            StepKind::Elided(count) => Some(count),
            _ => step.index(),
        };
        search.steps.iter().filter_map(number).collect()
    }

    #[test]
    fn a_gap_stands_for_at_least_two_steps() {
        assert_eq!(numbers(&search(10)), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
        assert_eq!(numbers(&search(11)), [0, 1, 2, 3, 4, 5, 6, 2, 9, 10]);
    }

    #[test]
    fn every_step_is_kept_or_counted() {
        let mut search = search(100);
        (0..5).for_each(|_| search.elide());
        assert_eq!(numbers(&search), [0, 1, 2, 3, 4, 5, 6, 98]);
    }
}
