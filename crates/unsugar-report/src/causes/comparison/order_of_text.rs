//! Strings are ordered character by character, by code point: "10" before "9", and "Z" before "a".
//!
//! ```python
//! print(sorted(["9", "10", "2"]))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    at.result()?;
    let sorts = matches!(at.builtin(), Some("sorted" | "min" | "max"));
    let is_ordering = matches!(at.kind(), Kind::Compare(links) if matches!(**links, [Relation::Rich(it)] if !matches!(it, Comparison::Eq | Comparison::Ne)));
    let source = at
        .builtin_method()
        .filter(|it| it.1 == "sort")
        .map(|it| it.0)
        .or(at.argument(0).filter(|_| sorts));
    let values: Vec<&Value> = match source {
        _ if at.keyword("key").is_some() => at.callbacks().map(At::value).collect(),
        Some(source) if at.arguments().count() < 2 => Some(source.value())
            .filter(|it| it.length().is_some())
            .unwrap_or(at.value())
            .elements()
            .collect(),
        Some(_) => at.arguments().map(At::value).collect(),
        None => at.operands().map(At::value).filter(|_| is_ordering).collect(),
    };
    require(source.is_some() || is_ordering)?;
    let texts: Vec<_> = values
        .iter()
        .map(|it| it.items().first().unwrap_or(it).as_text())
        .collect::<Option<_>>()?;
    // As a person would order them: runs of digits by their value, and letters whatever their case.
    let natural = |text: &str| {
        let characters: Vec<_> = text.to_lowercase().chars().collect();
        let runs = characters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
        runs.map(|run| {
            if run[0].is_ascii_digit() {
                format!("{:0>30}", String::from_iter(run))
            } else {
                run[0].to_string()
            }
        })
        .collect::<String>()
    };
    let (low, high) = texts
        .iter()
        .flat_map(|a| texts.iter().map(move |b| (a, b)))
        .find(|(a, b)| a < b && natural(a) > natural(b))?;
    let rule = if low.to_lowercase() > high.to_lowercase() {
        "by code point, in which every uppercase letter comes before every lowercase one, so the \
         order is case-sensitive"
    } else {
        "as text (lexicographically), and not as numbers"
    };
    let [low, high] = [low, high].map(|it| literal(&crate::show::quoted(it)));
    found!(
        Sure,
        "These are strings, which {} ({}) compares character by character, {rule}. So {low} comes \
         before {high}.",
        at.code(),
        at.line()
    )
}
