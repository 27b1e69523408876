//! Two strings differ only in white space, in case, or in characters that look alike.
//!
//! ```python
//! line = "quit\n"
//! print(line == "quit")
//! ```

use super::difference::unequal_parts;
use super::rounds::in_any_round;
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    in_any_round(at, in_round)
}

fn in_round(at: At) -> Option<Finding> {
    substring(at).or_else(|| {
        unequal_parts(at).find_map(|(left, right, sides)| {
            let (certainty, how) =
                difference(left.as_text()?, right.as_text()?, at.error().is_some())?;
            let mut origins = sides.into_iter().filter_map(At::distant_origin);
            found!(
                certainty,
                fix = origins.find(|it| *it.kind() != Kind::Literal),
                "{} and {} are different strings. They differ only in {how}.",
                at.show(left),
                at.show(right)
            )
        })
    })
}

fn difference(x: &str, y: &str, has_raised: bool) -> Option<(Certainty, &'static str)> {
    let is_blank = |it: char| it.is_whitespace() || matches!(it, '\u{feff}' | '\u{200b}');
    let is_padded = x.trim_matches(is_blank) == y.trim_matches(is_blank);
    require(x != y)?;
    Some(if x.trim_end_matches(['\r', '\n']) == y.trim_end_matches(['\r', '\n']) {
        (
            Sure,
            "a trailing newline, which a line that is read keeps. `strip()` removes such whitespace",
        )
    } else if is_padded {
        (Sure, "whitespace or an invisible character at an end. `strip()` removes whitespace")
    } else if x.to_lowercase() == y.to_lowercase() {
        (Likely, "case, and comparison is case-sensitive")
    } else if [(x, y), (y, x)]
        .iter()
        .any(|(a, b)| a.strip_prefix('.') == Some(b) && b.starts_with(char::is_alphabetic))
    {
        (Likely, "a leading dot, which a file's suffix keeps")
    } else if [(x, y), (y, x)].iter().any(|(a, b)| {
        a.strip_suffix(".0") == Some(b) && b.ends_with(|it: char| it.is_ascii_digit())
    }) {
        (Likely, "a `.0`, with which a whole float is written")
    } else if is_decomposed(x, y) || is_decomposed(y, x) {
        (
            Likely,
            "their accents: one has a separate combining mark. `unicodedata.normalize` encodes accents alike",
        )
    } else {
        nearest(x, [y]).filter(|_| has_raised)?;
        let is_slight = strsim::osa_distance(x, y) <= 2;
        (
            Likely,
            if is_slight { "a letter or two" } else { "case or padding, and a character or two" },
        )
    })
}

/// Whether `parts` has a letter and a combining mark wherever it differs from `whole`.
fn is_decomposed(parts: &str, whole: &str) -> bool {
    let parts: Vec<_> = parts.chars().collect();
    let letters = parts.chunk_by(|_, next| ('\u{300}'..'\u{370}').contains(next));
    letters.clone().count() == whole.chars().count()
        && letters.zip(whole.chars()).all(|(a, b)| a == [b] || a.len() > 1 && !b.is_ascii())
}

fn substring(at: At) -> Option<Finding> {
    let (part, whole, is_there) = match at.builtin_method() {
        Some((whole, "startswith" | "endswith")) => {
            (at.argument(0)?, whole, at.result()?.as_bool()?)
        }
        _ => at.pair().and_then(|it| Some((it.0, it.1, super::difference::search(at)?.2?)))?,
    };
    let [x, y] = [part.value().as_text()?, whole.value().as_text()?];
    let has = |whole: &str, part: &str| match at.builtin_name() {
        Some("startswith") => whole.starts_with(part),
        Some("endswith") => whole.ends_with(part),
        _ => whole.contains(part),
    };
    require(!is_there && !y.contains(x) && has(&y.to_lowercase(), &x.to_lowercase()))?;
    found!(
        Likely,
        "{at} is case-sensitive, and {} has {} only in another case.",
        whole.shown(),
        part.shown()
    )
}
