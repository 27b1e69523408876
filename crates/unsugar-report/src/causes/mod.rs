//! The facts about a run that people are known to misjudge. Each has a file of its own.
//!
//! A file opens with the cause's documentation and an example, from which `docs/causes.md` is made.
//! It has one or more of the detectors of a [`Cause`].

/// Lists a mechanism's causes, each with the detectors that its file has.
macro_rules! causes {
    ($($cause:ident: $($detector:ident)*,)*) => {
        pub(super) const CAUSES: &[super::Cause] = &[$({
            #[allow(unused_mut)]
            let mut cause = super::Cause { name: stringify!($cause), ..super::Cause::NONE };
            $(cause.$detector = Some($cause::$detector);)*
            cause
        },)*];
    };
}

#[macro_use]
mod finding;

mod attributes;
mod builtins;
mod calls;
mod classes;
mod comparison;
mod control;
mod dispatch;
mod grouping;
mod imports;
mod iteration;
mod names;
mod objects;
mod operation;
mod spelling;

pub(crate) use comparison::difference::{compared, first_difference};
pub(crate) use finding::{Certainty, Finding};
pub(crate) use operation::{Dispatch, Form, Part};

use crate::run::At;
use finding::Topic;
use unsugar_record::outline::Syntax;

/// What the file of a cause is written with.
mod prelude {
    pub(super) use super::Certainty::{self, Background, Likely, Possible, Sure};
    pub(super) use super::spelling::nearest;
    pub(super) use super::{Dispatch, Finding, Form, Part};
    pub(super) use crate::run::{At, Frame, Life, is_immutable, is_mutable};
    pub(super) use crate::words::{a, capitalised, code, counted, listed, literal};
    pub(super) use unsugar_record::outline::{Kind, Parameter, Relation, Role, ScopeKind, Syntax};
    pub(super) use unsugar_record::{
        Arithmetic, Class, Comparison, Container, Function, Member, Moment, Shape, Step, Value,
    };

    /// Ends a detector, with `?`, unless the condition holds.
    pub(super) fn require(condition: bool) -> Option<()> {
        condition.then_some(())
    }

    /// A part of a sentence that is there only if `part` is.
    pub(super) fn optional<T>(part: Option<T>, words: impl FnOnce(T) -> String) -> String {
        part.map(words).unwrap_or_default()
    }

    /// The first that one of the detectors finds.
    pub(super) fn first_of(at: At, detectors: &[fn(At) -> Option<Finding>]) -> Option<Finding> {
        detectors.iter().find_map(|detect| detect(at))
    }

    /// The first two of `items`, in their order, for which `test` holds.
    pub(super) fn find_pair<T: Copy>(items: &[T], test: impl Fn(T, T) -> bool) -> Option<(T, T)> {
        let earlier = |(index, &b): (usize, &T)| items[..index].iter().map(move |&a| (a, b));
        items.iter().enumerate().flat_map(earlier).take(5000).find(|&(a, b)| test(a, b))
    }

    /// A part of a sentence that is said only if the condition holds.
    pub(super) fn when(condition: bool, words: &str) -> &str {
        if condition { words } else { "" }
    }
}

/// How many events before the question are searched for what has no other tie to it.
const MOST_NEARBY: usize = 400;
/// Such a cause ranks as one this far away on the slice.
const NEARBY_DISTANCE: u32 = 25;
/// A slice that reaches this far has some 150 lines.
const LARGE: u32 = 1000;

pub(crate) struct Cause {
    name: &'static str,
    /// Finds it in one operation, for `explain` and for `why`.
    in_operation: Option<fn(&Dispatch) -> Option<Finding>>,
    /// Finds it at an event that the question depends on.
    at_event: Option<fn(At) -> Option<Finding>>,
    /// Finds something that was left undone, and so left no trace on the history, at an event just
    /// before the question. It is given the question too.
    nearby: Option<fn(At, At) -> Option<Finding>>,
}

impl Cause {
    const NONE: Self = Self { name: "", in_operation: None, at_event: None, nearby: None };

    /// Where two are alike in all else, the earlier is named first.
    fn all() -> impl Iterator<Item = &'static Self> {
        [
            grouping::CAUSES,
            imports::CAUSES,
            names::CAUSES,
            classes::CAUSES,
            attributes::CAUSES,
            calls::CAUSES,
            iteration::CAUSES,
            control::CAUSES,
            objects::CAUSES,
            builtins::CAUSES,
            dispatch::CAUSES,
            comparison::CAUSES,
        ]
        .into_iter()
        .flatten()
    }

    fn kind(&self) -> String {
        self.name.replace('_', "-")
    }

    fn named<'t>(&self, at: At<'t>, finding: Finding) -> Named<'t> {
        Named { kind: self.kind(), finding, at }
    }
}

pub(crate) struct Named<'t> {
    pub kind: String,
    pub finding: Finding,
    pub at: At<'t>,
}

impl Named<'_> {
    fn is_rival_of(&self, other: &Self) -> bool {
        let is_about_the_same = match self.finding.topic {
            Topic::Event => self.at == other.at,
            Topic::Sharing(_) => true,
            Topic::Own => false,
        };
        self.finding.topic == other.finding.topic && is_about_the_same
    }
}

/// The sentence of the likeliest cause that one operation shows by itself.
pub(crate) fn of_dispatch(dispatch: &Dispatch) -> Option<String> {
    let findings = Cause::all().filter_map(|cause| cause.in_operation?(dispatch));
    findings.min_by_key(|finding| finding.certainty).map(|finding| finding.text)
}

/// The causes on a slice, the likeliest first. `passed_by` is a statement that never ran.
pub(crate) fn on_history<'t>(
    question: Option<At<'t>>,
    passed_by: Option<Syntax<'t>>,
    slice: &[(At<'t>, u32)],
) -> Vec<Named<'t>> {
    let Some(question) = question else { return Vec::new() };
    let near = slice.iter().take_while(|it| it.1 <= Certainty::Sure.reach());
    let mut found: Vec<_> = near.flat_map(|&(at, distance)| at_event(at, distance)).collect();
    let best = found.iter().map(|it| it.1.finding.certainty).min();
    if best != Some(Certainty::Sure) {
        let is_better = |it: &Named| best.is_none_or(|best| it.finding.certainty < best);
        let better = nearby(question).filter(is_better);
        found.extend(better.map(|it| (NEARBY_DISTANCE + it.finding.certainty.handicap(), it)));
    }
    // What many programs mean, a large one surely means somewhere.
    let is_large = slice.last().is_some_and(|it| it.1 > LARGE);
    found.retain(|it| !is_large || it.1.finding.certainty != Certainty::Possible);
    let best = found.iter().map(|it| it.1.finding.certainty).min();
    let mut named = without_repeats(found);
    named.retain(|it| best.is_some_and(|best| it.finding.certainty.is_worth_naming_beside(best)));
    if let Some(finding) =
        passed_by.and_then(|statement| control::passed_by::of_statement(statement, question))
    {
        let place = usize::from(best == Some(Certainty::Sure)).min(named.len());
        named.insert(place, Named { kind: "passed-by".to_owned(), finding, at: question });
    }
    named
}

/// The causes at one event of the slice, each with its rank.
fn at_event(at: At, distance: u32) -> Vec<(u32, Named)> {
    let steps = operation::steps_of(at);
    let dispatch = Dispatch::at(at, &steps);
    let ranked = Cause::all().filter_map(|cause| {
        let in_operation = || cause.in_operation?(dispatch.as_ref()?);
        let finding = cause.at_event.and_then(|detect| detect(at)).or_else(in_operation)?;
        let certainty = Some(finding.certainty).filter(|it| distance <= it.reach())?;
        Some((distance + certainty.handicap(), cause.named(at, finding)))
    });
    ranked.collect()
}

/// What was left undone just before the question, the latest first.
fn nearby(question: At) -> impl Iterator<Item = Named> {
    let before = (0..question.id).rev().take(MOST_NEARBY).map(move |id| question.run.at(id));
    before.take_while(move |it| it.section() == question.section()).flat_map(move |at| {
        Cause::all().filter_map(move |cause| Some(cause.named(at, cause.nearby?(at, question)?)))
    })
}

/// In the order of their ranks, with one of each kind, and the most particular one of each topic.
fn without_repeats(mut found: Vec<(u32, Named)>) -> Vec<Named> {
    found.sort_by_key(|it| it.0);
    let order = |named: &Named| {
        (named.finding.certainty, Cause::all().position(|it| it.kind() == named.kind))
    };
    let mut kept = Vec::<Named>::new();
    for (_, next) in found {
        if kept.iter().any(|it| it.kind == next.kind) {
            continue;
        }
        match kept.iter_mut().find(|it| it.is_rival_of(&next)) {
            Some(rival) if order(&next) < order(rival) => *rival = next,
            Some(_) => {}
            None => kept.push(next),
        }
    }
    kept
}
