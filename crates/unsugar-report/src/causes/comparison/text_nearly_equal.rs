//! Two strings differ only in white space, in case, or in characters that look alike.
//!
//! ```python
//! line = "quit\n"
//! print(line == "quit")
//! ```

use super::difference::{first_difference, searched};
use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    searched(at).into_iter().find_map(|(left, right, [sought, other])| {
        let (left, right) = first_difference(left, right)
            .and_then(|it| it.parts[0].zip(it.parts[1]))
            .unwrap_or((left, right));
        let (x, y) = (left.as_text()?, right.as_text().filter(|it| Some(*it) != left.as_text())?);
        let is_blank = |it: char| it.is_whitespace() || matches!(it, '\u{feff}' | '\u{200b}');
        let (certainty, how) = match () {
            () if x.trim_matches(is_blank) == y.trim_matches(is_blank)
                && [x, y].iter().any(|it| it.ends_with('\n')) =>
            {
                (
                    Sure,
                    "a trailing newline, which a line that is read keeps. `strip()` removes such \
                     whitespace",
                )
            }
            () if x.trim_matches(is_blank) == y.trim_matches(is_blank) => (
                Sure,
                "whitespace or an invisible character at an end. `strip()` removes whitespace",
            ),
            () if x.to_lowercase() == y.to_lowercase() => {
                (Likely, "case, and comparison is case-sensitive")
            }
            () if !x.is_ascii()
                && !y.is_ascii()
                && [x, y]
                    .iter()
                    .any(|it| it.chars().any(|it| ('\u{300}'..'\u{370}').contains(&it))) =>
            {
                (
                    Likely,
                    "how their accents are encoded: one has a combining mark. \
                     `unicodedata.normalize` makes them alike",
                )
            }
            () if at.error().is_some() && nearest(x, [y]).is_some() => (Likely, "a letter or two"),
            () => return None,
        };
        let origin = [sought, other]
            .into_iter()
            .map(At::origin)
            .find(|it| it.place() != at.place() && *it.kind() != Kind::Literal);
        found!(
            certainty,
            fix = origin,
            "{} and {} are different strings. They differ only in {how}.",
            at.show(left),
            at.show(right)
        )
    })
}
