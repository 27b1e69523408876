//! Strings are ordered character by character, by code point: "10" before "9", and "Z" before "a".
//!
//! ```python
//! print(sorted(["9", "10", "2"]))
//! ```

use super::difference::ordered;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let items = ordered(at).into_iter().map(|it| it.items().first().unwrap_or(it).as_text());
    let mut texts: Vec<_> = items.collect::<Option<_>>()?;
    texts.sort_unstable();
    let Some((low, high)) =
        texts.windows(2).map(|it| (it[0], it[1])).find(|(a, b)| seems_greater(a, b))
    else {
        return as_versions(at, &texts)
            .or_else(|| accented(at, &texts))
            .or_else(|| not_longest(at, &texts));
    };
    let rule = match low.to_lowercase() > high.to_lowercase() {
        true => {
            "by code point, in which every uppercase letter comes before every lowercase one, so \
             the order is case-sensitive"
        }
        false if year(low).is_some() => "as text (lexicographically), and not as dates",
        false => "as text (lexicographically), and not as numbers",
    };
    let [low, high] = [low, high].map(|it| literal(&crate::show::quoted(it)));
    found!(
        Sure,
        "These are strings, which {} compares character by character, {rule}. So {low} {} \
         {high}.",
        at.cited(),
        precedes(at)
    )
}

/// "3.10" before "3.9" is right for decimals, so it may be meant.
fn as_versions(at: At, texts: &[&str]) -> Option<Finding> {
    let pair = texts.windows(2).find(|it| natural(it[0]) > natural(it[1]))?;
    let [low, high] = [pair[0], pair[1]].map(|it| literal(&crate::show::quoted(it)));
    found!(
        Possible,
        "These are strings, which {} compares as text (lexicographically), and not part by part as \
         version numbers. So {low} {} {high}.",
        at.cited(),
        precedes(at)
    )
}

fn accented(at: At, texts: &[&str]) -> Option<Finding> {
    let (plain, accent) = texts.windows(2).find_map(|it| {
        let (a, b) = it[0].chars().zip(it[1].chars()).find(|(a, b)| a != b)?;
        (a.is_ascii_alphabetic() && b.is_alphabetic() && ('À'..='ž').contains(&b)).then_some((a, b))
    })?;
    found!(
        Possible,
        "{} compares strings by code point, and not as a dictionary does. So '{accent}' is greater \
         than '{plain}', and than every other letter from A to Z.",
        at.cited()
    )
}

/// In a reversed sort, the lesser does not come first.
fn precedes(at: At) -> &'static str {
    if at.keyword("reverse").is_some() { "is less than" } else { "comes before" }
}

fn not_longest(at: At, texts: &[&str]) -> Option<Finding> {
    let result = at
        .result()?
        .as_text()
        .filter(|_| at.builtin() == Some("max") && at.keyword("key").is_none())?;
    require(texts.iter().any(|it| it.len() > result.len()))?;
    found!(
        Background,
        "{} orders strings alphabetically (lexicographically), not by length, so it gave {}.",
        at.cited(),
        at.shown()
    )
}

/// As a person would order them.
fn seems_greater(a: &str, b: &str) -> bool {
    match (a.parse::<f64>(), b.parse::<f64>(), year(a).zip(year(b))) {
        (Ok(a), Ok(b), _) => a > b,
        (.., Some((a, b))) if a != b => a > b,
        _ => natural(a) > natural(b),
    }
}

/// That of a date which ends with it.
fn year(text: &str) -> Option<&str> {
    let [_, _, year] = text.split(['/', '.', '-', ' ']).collect::<Vec<_>>()[..] else {
        return None;
    };
    Some(year).filter(|it| it.len() == 4 && it.parse::<u16>().is_ok())
}

/// In lower case, with each run of digits padded to one length.
fn natural(text: &str) -> String {
    let characters: Vec<_> = text.to_lowercase().chars().collect();
    let runs = characters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    let width = |run: &[char]| if run[0].is_ascii_digit() { 30 } else { 0 };
    runs.map(|run| format!("{:0>1$}", String::from_iter(run), width(run))).collect()
}
