//! One sentence on the cause, for the routes through a protocol that are known to surprise.

use crate::function::is_in_place;
use crate::rows::{grouped, qualified};
use crate::story::{AT_GUARD, Part, Story};
use crate::syntax::{links, one_line, sole_statement};
use crate::{Location, Source, Step, StepKind};
use unsugar::Rule;

/// `observed` names the files whose own operations are recorded.
pub(crate) fn why(story: &Story, source: &Source, observed: &[String]) -> Option<String> {
    let first = &story.parts[0].step;
    match story.construct(source).rule {
        Rule::Chain => chain(story, source),
        Rule::Augmented => changed_and_raised(story),
        Rule::With => swallowed_by_exit(story),
        Rule::Match => failed_case(story, source),
        Rule::Attribute => hidden_attribute_error(first),
        Rule::Membership => membership(first).or_else(|| decided_elsewhere(first, observed)),
        _ => None,
    }
}

fn text_of(site: usize, source: &Source) -> String {
    one_line(&source.text[source.sites[site].original.clone()], |name| name)
}

fn chain(story: &Story, source: &Source) -> Option<String> {
    story.chain_answer(source)?;
    let ran = story.parts.iter().filter(|part| part.function != "truth" && part.function != "not_");
    let links = links(&source.text[story.construct(source).range.clone()]);
    Some(format!(
        "this is a chain: its links are joined by `and`, and `{}` gave the answer",
        links.get(ran.count().checked_sub(1)?)?
    ))
}

fn changed_and_raised(story: &Story) -> Option<String> {
    story.last().error()?;
    let operation = &story.part(is_in_place)?.step;
    let in_place = format!("__{}__", operation.method());
    let call = (operation.steps.iter()).rfind(|step| step.kind == StepKind::Call)?;
    (operation.error().is_none() && call.method() == in_place).then(|| {
        format!("{in_place} had already done its work in place; storing the result back failed")
    })
}

fn swallowed_by_exit(story: &Story) -> Option<String> {
    let (error, swallowed) = story.handled()?;
    let method = match story.part(|function| function == "aexit_raised") {
        Some(_) => "__aexit__",
        None => "__exit__",
    };
    (swallowed? && story.last().error().is_none())
        .then(|| format!("{method} returned a true value, which stops the {error}"))
}

fn failed_case(story: &Story, source: &Source) -> Option<String> {
    /// Each alternative of `a | b` has a reason of its own.
    const MOST_REASONS: usize = 3;
    if !story.is_failed_case(source) || story.last().error().is_some() {
        return None;
    }
    if let Some(guard) = story.part(|function| function == AT_GUARD) {
        let guard = text_of(guard.site, source);
        return Some(format!("the pattern fits, but the guard `{guard}` did not hold"));
    }
    let reasons: Vec<_> = story.parts.iter().filter_map(|part| failed_test(part, source)).collect();
    Some(reasons[reasons.len().saturating_sub(MOST_REASONS)..].join("; "))
        .filter(|it| !it.is_empty())
}

fn failed_test(Part { site, function, step }: &Part, source: &Source) -> Option<String> {
    let (subject, pattern) = (&step.operands.first()?.text, text_of(*site, source));
    match *function {
        "match_value" if step.returned("False") => {
            Some(format!("{subject} does not equal `{pattern}`"))
        }
        "match_singleton" if step.returned("False") => {
            Some(format!("{subject} is not `{pattern}`"))
        }
        "match_value" | "match_item" | "unpack" | "unpack_star" => None,
        _ if step.returned("False") || step.returned("None") => {
            let note = step.steps.last().filter(|step| step.kind == StepKind::Note)?;
            Some(format!("{subject} does not fit `{pattern}`: {}", note.note.as_ref()?))
        }
        _ => None,
    }
}

fn hidden_attribute_error(access: &Step) -> Option<String> {
    let swallowed = (access.steps.iter()).position(|step| step.kind == StepKind::Swallowed)?;
    let (before, after) = access.steps.split_at(swallowed);
    let raised_by_getter = |step: &Step| step.method() == "__get__" && step.error().is_some();
    (before.iter().any(|step| step.any(&raised_by_getter))
        && after.iter().any(|step| step.method() == "__getattr__"))
    .then(|| {
        "the attribute exists, but its getter raised AttributeError, so __getattr__ ran instead"
            .to_owned()
    })
}

fn membership(test: &Step) -> Option<String> {
    let mut items = Vec::new();
    collect_items(test, &mut items);
    (items.last().and_then(|item| ambiguous_comparison(item)))
        .or_else(|| not_a_number(test, &items))
        .or_else(|| consumed(test, &items))
}

/// Quotes a library's `__contains__`, since the report has nothing from inside it.
fn decided_elsewhere(test: &Step, observed: &[String]) -> Option<String> {
    let call = (test.steps.iter())
        .find(|step| step.kind == StepKind::Call && step.method() == "__contains__")?;
    let Location { file, line } =
        call.defined.as_ref().filter(|it| !observed.contains(&it.file))?;
    let statement = sole_statement(&std::fs::read_to_string(file).ok()?, *line)?;
    Some(format!("{} decides, and all it does is `{statement}`", qualified(call)))
}

fn collect_items<'a>(step: &'a Step, items: &mut Vec<&'a Step>) {
    for step in &step.steps {
        match step.kind {
            StepKind::Item => items.push(step),
            _ => collect_items(step, items),
        }
    }
}

fn ambiguous_comparison(item: &Step) -> Option<String> {
    let truth = (item.steps.last()).filter(|step| step.method() == "truth")?;
    truth.error()?;
    Some(format!(
        "`==` on element {} gave {}, not a bool, and testing its truth raised",
        item.number?,
        truth.operands.first()?.text
    ))
}

fn not_a_number(test: &Step, items: &[&Step]) -> Option<String> {
    let is_nan = |item: &&&Step| item.operands.iter().all(|value| value.text == "nan");
    items.iter().find(is_nan)?;
    Some(match test.returned("True") {
        true => "nan never equals itself, but the very same object is found without `==`".into(),
        false => "the element is another nan object, and no nan equals a nan".into(),
    })
}

fn consumed(test: &Step, items: &[&Step]) -> Option<String> {
    let container = test.operands.first()?;
    let is_own_iterator =
        |step: &Step| step.method() == "__iter__" && step.returned(&container.text);
    let name = &container.text;
    (test.any(&is_own_iterator) && test.error().is_none()).then(|| {
        match items.last().and_then(|item| item.number) {
            None => format!("{name} is an iterator, and it had no items left"),
            Some(0) if test.returned("True") => {
                format!("{name} is an iterator, and the search used up its next item")
            }
            Some(last) if test.returned("True") => {
                format!("{name} is an iterator, and the search used up {} items", grouped(last + 1))
            }
            Some(_) => {
                format!("{name} is an iterator, so only the items that it had left were searched")
            }
        }
    })
}
