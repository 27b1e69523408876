//! Which operations deserve a place in the report, and which are repeats of one another.

use super::Source;
use super::execution::Execution;
use rustc_hash::FxHasher;
use std::collections::VecDeque;
use std::hash::{Hash, Hasher};
use std::mem::discriminant;
use unsugar_record::{Arithmetic, Function, Note, Outcome, Shape, Step, StepKind, Value};

/// The most routes through a protocol that are told apart at one place. Further ones are folded by
/// their answer alone.
const MOST_ROUTES: usize = 6;
/// How many of a fold's latest failures are kept, since one of them may end the program.
const LATEST_FAILURES: usize = 4;

/// Whether it is a membership test, reached a special method that is not built in, fell back,
/// raised, or is a `case` that did not match.
pub(crate) fn is_notable(execution: &Execution, source: &Source) -> bool {
    execution.is_failed_case(source)
        || execution.parts.iter().any(|part| {
            // That `n += 1` falls back to `__add__` surprises nobody.
            let on_objects = || {
                (part.step.operands.iter())
                    .any(|it| it.object().is_some_and(|it| matches!(it.shape, Shape::Opaque)))
            };
            // Nor does `"-" * 40`, though the integer is asked first and declines.
            let repeats = || {
                matches!(
                    part.function,
                    Function::Binary(Arithmetic::Multiply)
                        | Function::InPlace(Arithmetic::Multiply)
                ) && part.step.value().is_some_and(|it| it.length().is_some() || it.is_a("bytes"))
            };
            part.function == Function::Contains
                || part.step.error().is_some()
                || part.step.any(&|step| match step.kind {
                    StepKind::Swallowed => true,
                    StepKind::Fallback(_) => on_objects(),
                    StepKind::Call(_) if step.declined() && !repeats() => true,
                    _ => step.calls_custom_method(),
                })
        })
}

pub(crate) struct Fold {
    route: u64,
    pub first: Execution,
    pub count: u64,
    latest_failures: VecDeque<Execution>,
}

impl Fold {
    /// Itself, with the run that raised `fatal` as a fold of its own.
    pub fn without(mut self, fatal: Option<&Value>) -> impl Iterator<Item = Fold> {
        let is_fatal =
            |it: &Execution| it.last().error().zip(fatal).is_some_and(|(a, b)| a.is_same(b));
        let apart = match is_fatal(&self.first) {
            true => self
                .latest_failures
                .pop_front()
                .map(|next| std::mem::replace(&mut self.first, next)),
            false => self.latest_failures.iter().rfind(|it| is_fatal(it)).cloned(),
        };
        self.count -= u64::from(apart.is_some());
        let apart = apart.map(|first| Fold::new(self.route, first));
        [self].into_iter().chain(apart)
    }

    fn new(route: u64, first: Execution) -> Self {
        Self { route, first, count: 1, latest_failures: VecDeque::new() }
    }
}

/// What one construct did, with the runs that took the same route to the same kind of answer
/// counted as one.
#[derive(Default)]
pub(crate) struct Folds(pub Vec<Fold>);

impl Folds {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, mut execution: Execution) {
        let mut route = hash_of(|hasher| {
            (execution.parts.iter())
                .for_each(|part| (part.site, route_of(&part.step)).hash(hasher));
        });
        if self.0.len() >= MOST_ROUTES && self.0.iter().all(|fold| fold.route != route) {
            let last = execution.last();
            route = hash_of(|hasher| (last.error().is_some(), last.answer()).hash(hasher));
        }
        let Some(fold) = self.0.iter_mut().find(|fold| fold.route == route) else {
            return self.0.push(Fold::new(route, execution));
        };
        fold.count += 1;
        if execution.order < fold.first.order {
            std::mem::swap(&mut fold.first, &mut execution);
        }
        if execution.last().error().is_some() {
            if fold.latest_failures.len() == LATEST_FAILURES {
                fold.latest_failures.pop_front();
            }
            fold.latest_failures.push_back(execution);
        }
    }
}

fn hash_of(write: impl FnOnce(&mut FxHasher)) -> u64 {
    let mut hasher = FxHasher::default();
    write(&mut hasher);
    hasher.finish()
}

/// What was tried and how it answered, without the values and without how long a search took.
fn route_of(step: &Step) -> u64 {
    hash_of(|hasher| {
        discriminant(&step.kind).hash(hasher);
        step.method().map(|it| (&it.name, it.owner().map(|owner| &owner.name))).hash(hasher);
        match &step.kind {
            StepKind::Lookup(_, found) => found.hash(hasher),
            StepKind::Callback(function) => function.name.hash(hasher),
            StepKind::Skip(_, phrase) | StepKind::Note(Note::Remark(phrase)) => {
                phrase.as_ptr().hash(hasher)
            }
            StepKind::Note(Note::Misfit(misfit)) => discriminant(misfit).hash(hasher),
            StepKind::Fallback(resort) => resort.hash(hasher),
            _ => step.function().hash(hasher),
        }
        match &step.outcome {
            Some(Outcome::Returned(Value::Bool(answer))) => answer.hash(hasher),
            Some(Outcome::Returned(value)) => value.type_name().hash(hasher),
            Some(Outcome::Raised(error)) => (error.type_name(), true).hash(hasher),
            None => {}
        }
        let passed_over = |step: &&Step| match step.kind {
            StepKind::Elided(_) => true,
            StepKind::Item(..) => {
                step.answer() == Some(false) && !step.any(&Step::calls_custom_method)
            }
            _ => false,
        };
        let mut previous = None;
        for route in step.steps.iter().filter(|step| !passed_over(step)).map(route_of) {
            if previous.replace(route) != Some(route) {
                route.hash(hasher);
            }
        }
    })
}
