//! The subject of a `match` does not fit a pattern that it seems to.
//!
//! ```python
//! match "ab":
//!     case [first, second]: kind = "pair"
//!     case _: kind = "other"
//! print(kind)
//! ```

use crate::causes::prelude::*;
use crate::tree;
use unsugar_record::outline::Pattern;
use unsugar_record::{Misfit, Note, StepKind};

/// Each alternative of `a | b` has a reason of its own.
const MOST_REASONS: usize = 3;

pub(super) fn in_operation(it: &Dispatch) -> Option<Finding> {
    (matches!(it.form, Form::FailedCase) && it.step().error().is_none()).then_some(())?;
    if let Some(guard) = it.parts.iter().rfind(|part| part.step.is(Function::AsBool)) {
        return found!(
            Sure,
            "The pattern fits, but the guard {} did not hold.",
            code(guard.source)
        );
    }
    let reasons: Vec<_> = it.parts.iter().filter_map(|part| reason(it, part)).collect();
    reasons.first()?;
    found!(Sure, "{}.", reasons[reasons.len().saturating_sub(MOST_REASONS)..].join("; "))
}

pub(super) fn at_event(at: At) -> Option<Finding> {
    let statement =
        at.node().parent().filter(|it| it.kind == Kind::Match && at.role() == &Role::Value)?;
    let chosen =
        at.frame().after(at).next().map(At::node).filter(|it| it.parent() == Some(statement));
    let tried = statement.children_as(Role::Case).take_while(|it| Some(*it) != chosen);
    tried.filter_map(|case| case.child(Role::Target)).find_map(|pattern| {
        let misfit = match (&pattern.kind, at.value()) {
            (Kind::Pattern(Pattern::Sequence(..)), Value::Text(..)) => Misfit::Text,
            (Kind::Pattern(Pattern::Sequence(..)), value)
                if value.class()?.has("__iter__") && !value.class()?.has("__getitem__") =>
            {
                Misfit::NotSequence(value.type_name().into())
            }
            _ => return None,
        };
        let reason = literal(&tree::misfit(&misfit, &at.run.show));
        found!(
            Likely,
            fix = at.run.place(pattern),
            "{} does not fit {}: {reason}.",
            at.with_value(),
            code(pattern.text())
        )
    })
}

fn reason(it: &Dispatch, Part { step, source, .. }: &Part) -> Option<String> {
    let (subject, pattern) = (it.value(step.operands.first()?), code(source));
    match (step.function()?, step.steps.last().map(|last| &last.kind)) {
        (Function::MatchValue, _) if !step.answer()? => {
            Some(format!("{subject} does not equal {pattern}"))
        }
        (Function::MatchSingleton, _) if !step.answer()? => {
            Some(format!("{subject} is not {pattern}"))
        }
        (_, Some(StepKind::Note(Note::Misfit(misfit)))) => Some(format!(
            "{subject} does not fit {pattern}: {}",
            literal(&tree::misfit(misfit, it.show))
        )),
        _ => None,
    }
}
