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
    pub(super) use crate::run::{At, Frame, Life, is_mutable};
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
}

/// How many events before the question are searched for what has no other tie to it.
const MOST_NEARBY: usize = 400;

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

    fn named<'t>(&self, at: At<'t>, finding: Finding, has_tree: bool) -> Named<'t> {
        Named { kind: self.name.replace('_', "-"), finding, at, has_tree }
    }
}

pub(crate) struct Named<'t> {
    pub kind: String,
    pub finding: Finding,
    pub at: At<'t>,
    /// Whether the event's dispatch shows it.
    pub has_tree: bool,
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
    let mut found: Vec<(u32, Named)> = Vec::new();
    for &(at, distance) in slice.iter().take_while(|it| it.1 <= Certainty::Sure.reach()) {
        let steps = operation::steps_of(at);
        let dispatch = Dispatch::at(at, &steps);
        for cause in Cause::all() {
            let in_operation =
                cause.in_operation.zip(dispatch.as_ref()).and_then(|(detect, it)| detect(it));
            let has_tree = in_operation.as_ref().is_some_and(|it| it.has_tree);
            let finding = cause.at_event.and_then(|detect| detect(at)).or(in_operation);
            let finding = finding.filter(|it| distance <= it.certainty.reach());
            found.extend(
                finding
                    .map(|it| (distance + it.certainty.handicap(), cause.named(at, it, has_tree))),
            );
        }
    }
    if found.iter().all(|it| it.1.finding.certainty > Certainty::Likely) {
        let before = (0..question.id).rev().map(|id| question.run.at(id));
        for at in before.take(MOST_NEARBY).take_while(|it| it.section() == question.section()) {
            let findings = Cause::all()
                .filter_map(|cause| Some(cause.named(at, cause.nearby?(at, question)?, false)));
            found.extend(findings.map(|named| (Certainty::Likely.handicap(), named)));
        }
    }
    let best = found.iter().map(|it| it.1.finding.certainty).min();
    let mut named = without_repeats(found);
    named.retain(|it| best.is_some_and(|best| it.finding.certainty.is_worth_naming_beside(best)));
    if let Some(finding) =
        passed_by.and_then(|statement| control::passed_by::of_statement(statement, question))
    {
        let place = usize::from(best == Some(Certainty::Sure)).min(named.len());
        named.insert(
            place,
            Named { kind: "passed-by".to_owned(), finding, at: question, has_tree: false },
        );
    }
    named
}

/// In the order of their ranks, with one of each kind, and the most particular one of each topic.
fn without_repeats(mut found: Vec<(u32, Named)>) -> Vec<Named> {
    found.sort_by_key(|it| it.0);
    let order = |named: &Named| {
        (
            named.finding.certainty,
            Cause::all().position(|it| it.name.replace('_', "-") == named.kind),
        )
    };
    let mut kept = Vec::<Named>::new();
    for (_, next) in found {
        let topic = next.finding.topic;
        let is_rival = |it: &&mut Named| {
            it.finding.topic == topic
                && if topic == Topic::Event { it.at == next.at } else { topic != Topic::Own }
        };
        if kept.iter().any(|it| it.kind == next.kind) {
            continue;
        }
        match kept.iter_mut().find(is_rival) {
            Some(rival) if order(&next) < order(rival) => *rival = next,
            Some(_) => {}
            None => kept.push(next),
        }
    }
    kept
}
