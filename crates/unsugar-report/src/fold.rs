//! Which operations deserve a place in the report, and which are repeats of one another.

use crate::story::Story;
use crate::{Outcome, Source, Step, StepKind};
use rustc_hash::FxHasher;
use std::hash::{Hash, Hasher};

/// The most routes through a protocol that are told apart at one place. Further ones are folded by
/// their answer alone.
const MOST_ROUTES: usize = 6;

/// Whether it is a membership test, reached a special method that is not built in, fell back,
/// raised, or is a `case` that did not match.
pub(crate) fn is_notable(story: &Story, source: &Source) -> bool {
    story.is_failed_case(source)
        || story.parts.iter().any(|part| {
            // That `n += 1` falls back to `__add__` surprises nobody.
            let on_objects = part.step.operands.iter().any(|value| value.is_opaque());
            // Nor does `"-" * 40`, though the integer is asked first and declines.
            let repeats = part.function.ends_with("mul")
                && (part.step.value())
                    .is_some_and(|it| matches!(&*it.type_name, "str" | "bytes" | "list" | "tuple"));
            part.function == "contains"
                || part.step.error().is_some()
                || part.step.any(&|step| {
                    step.calls_custom_method()
                        || step.kind == StepKind::Swallowed
                        || (step.kind == StepKind::Call
                            && step.returned("NotImplemented")
                            && !repeats)
                        || (step.kind == StepKind::Fallback && on_objects)
                })
        })
}

pub(crate) struct Fold {
    route: u64,
    /// The first of the repeats.
    pub story: Story,
    pub count: u64,
}

/// What one construct did, with the runs that took the same route to the same kind of answer
/// counted as one.
#[derive(Default)]
pub(crate) struct Folds(pub Vec<Fold>);

impl Folds {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, story: Story) {
        let mut route = hash_of(|hasher| {
            (story.parts.iter()).for_each(|part| (part.site, route_of(&part.step)).hash(hasher));
        });
        if self.0.len() >= MOST_ROUTES && self.0.iter().all(|fold| fold.route != route) {
            let last = story.last();
            let answer = (last.error().is_some(), last.returned("True"), last.returned("False"));
            route = hash_of(|hasher| answer.hash(hasher));
        }
        match self.0.iter_mut().find(|fold| fold.route == route) {
            Some(fold) => {
                fold.count += 1;
                if story.order < fold.story.order {
                    fold.story = story;
                }
            }
            None => self.0.push(Fold { route, story, count: 1 }),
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
        (step.kind, &step.method, &step.owner, &step.note).hash(hasher);
        match &step.outcome {
            Some(Outcome::Returned(value)) if value.type_name == "bool" => value.text.hash(hasher),
            Some(Outcome::Returned(value)) => value.type_name.hash(hasher),
            Some(Outcome::Raised(error)) => error.type_name.hash(hasher),
            None => {}
        }
        let passed_over = |step: &&Step| {
            step.kind == StepKind::Elided
                || (step.kind == StepKind::Item
                    && step.returned("False")
                    && !step.any(&Step::calls_custom_method))
        };
        let mut previous = None;
        for route in step.steps.iter().filter(|step| !passed_over(step)).map(route_of) {
            if previous.replace(route) != Some(route) {
                route.hash(hasher);
            }
        }
    })
}
