//! String literals with no comma between them are joined into one.
//!
//! ```python
//! countries = ["DE", "ES" "PT"]
//! print("ES" in countries)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let certainty = match at.kind() {
        Kind::Display(_) => Sure,
        Kind::Call if at.error().is_some() => Likely,
        Kind::Call if at.node().children().count() > 2 && at.library("re").is_none() => Likely,
        _ => return None,
    };
    let mut items =
        at.node().children().filter(|it| matches!(it.role, Role::Element | Role::Argument));
    let (joined, line) = items.find_map(|it| match it.kind {
        Kind::JoinedStrings(line) if !it.is_parenthesized && !is_long_text(it.text()) => {
            Some((it, line))
        }
        _ => None,
    })?;
    let place = at.run.show.place(at.run.path(joined), line);
    let line = at.run.line_of(&place);
    found!(
        certainty,
        fix = place,
        "There is no comma between the strings of {} ({line}). Adjacent string literals are joined \
         into one string, so these make a single item.",
        code(joined.text())
    )
}

/// A text that is split over lines has a space at the break.
fn is_long_text(source: &str) -> bool {
    let mut pieces = source.lines().map(|it| it.trim().trim_matches(['"', '\'']));
    source.contains('\n')
        && pieces.any(|it| it.starts_with(' ') || it.ends_with(' ') || it.ends_with("\\n"))
}
