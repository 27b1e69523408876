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
    require(matches!(it.form, Form::FailedCase) && it.step().error().is_none())?;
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
    let whole = at.node().parent().filter(|it| it.kind == Kind::Match && at.result().is_some())?;
    let misfit = match at.value().class() {
        None if at.value().is_a("str") => Misfit::Text,
        Some(class) if class.has("__iter__") && !class.has("__getitem__") => {
            Misfit::NotSequence(class.name.clone())
        }
        _ => return None,
    };
    let mut later = at.frame().after(at).take(40).take_while(|it| whole.holds(it.node()));
    let chosen = later.find(|it| *it.kind() == Kind::Case).map(At::node);
    // A `case` that names the subject's type or value was meant for it.
    require(chosen.is_none_or(|it| {
        it.following().next().is_none() && !it.text().contains(['(', '"', '\''])
    }))?;
    let mut patterns = whole.children_as(Role::Case).filter_map(|it| it.child(Role::Target));
    let pattern = patterns.find(|it| matches!(it.kind, Kind::Pattern(Pattern::Sequence(..))))?;
    let hint = when(
        pattern.text().starts_with(['"', '\'']),
        " A comma makes a sequence pattern: alternatives are joined by `|`.",
    );
    found!(
        Likely,
        fix = at.run.place(pattern),
        "{} does not fit {}: {}.{hint}",
        at.with_value(),
        code(pattern.text()),
        literal(&tree::misfit(&misfit, &at.run.show))
    )
}

fn reason(it: &Dispatch, Part { step, source, .. }: &Part) -> Option<String> {
    let (subject, pattern) = (it.value(step.operands.first()?), code(source));
    Some(match (step.function()?, step.steps.last().map(|last| &last.kind)) {
        (Function::MatchValue, _) if !step.answer()? => {
            format!("{subject} does not equal {pattern}")
        }
        (Function::MatchSingleton, _) if !step.answer()? => format!("{subject} is not {pattern}"),
        (_, Some(StepKind::Note(Note::Misfit(misfit)))) => {
            format!("{subject} does not fit {pattern}: {}", literal(&tree::misfit(misfit, it.show)))
        }
        _ => return None,
    })
}
