//! Steps as the JSON format gives them.

use crate::show::{Place, Show};
use crate::tree::{self, Ending};
use serde::Serialize;
use unsugar_record::{self as record, Method, StepKind};

#[derive(Debug, Serialize)]
pub(crate) struct Step {
    kind: &'static str,
    method: Option<String>,
    owner: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    defined: Option<Place>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    mro: Vec<String>,
    operands: Vec<String>,
    #[serde(flatten)]
    ending: Option<Ending>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<u64>,
    steps: Vec<Step>,
}

pub(crate) fn steps(all: &[record::Step], show: &Show) -> Vec<Step> {
    let mut shown = Vec::new();
    for step in all {
        let (kind, number) = match &step.kind {
            StepKind::Lookup(..) => ("lookup", None),
            StepKind::Call(_) | StepKind::Callback(_) => ("call", None),
            StepKind::Skip(..) => ("skip", None),
            StepKind::Operation(_) => ("operation", None),
            StepKind::Item(index, fetch) => {
                shown.extend(steps(fetch, show));
                ("item", Some(*index))
            }
            StepKind::End => {
                shown.extend(steps(&step.steps, show));
                continue;
            }
            StepKind::Fallback(_) => ("fallback", None),
            StepKind::Swallowed => ("swallowed", None),
            StepKind::Elided(count) => ("elided", Some(*count)),
            StepKind::Note(_) => ("note", None),
        };
        let (method, definition) = match (&step.kind, step.method()) {
            (_, Some(method)) => (Some(method.name.to_string()), method.definition()),
            (StepKind::Callback(function), _) => {
                (Some(function.name.to_string()), Some(&**function))
            }
            _ => (step.function().map(|it| it.to_string()), None),
        };
        shown.push(Step {
            kind,
            method,
            owner: step.method().and_then(Method::owner).map(|owner| owner.name.to_string()),
            defined: definition.and_then(|it| show.definition(it)),
            mro: if let StepKind::Lookup(method, _) = &step.kind {
                tree::searched(method)
            } else {
                Vec::new()
            },
            operands: step.operands.iter().map(|value| show.value(value)).collect(),
            steps: steps(&step.steps, show),
            ending: step.outcome.as_ref().map(|outcome| Ending::of(outcome, show)),
            note: tree::note(step, show),
            number,
        });
    }
    shown
}
