//! String literals with no comma between them are joined into one.
//!
//! ```python
//! countries = ["DE", "ES" "PT"]
//! print("ES" in countries)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let node = at.node();
    require(
        matches!(node.kind, Kind::Display(_) | Kind::Call)
            && node.children().count() > 1 + usize::from(node.kind == Kind::Call)
            || matches!(node.kind, Kind::Display(_)),
    )?;
    // A long text that is split over lines has a space at the break.
    let is_slip = |it: &Syntax| {
        !it.is_parenthesized
            && ![" \"", " '", "\\n"]
                .iter()
                .any(|end| it.text().lines().next().is_some_and(|it| it.ends_with(end)))
    };
    let (joined, line) = node.children().filter(is_slip).find_map(|it| match it.kind {
        Kind::JoinedStrings(line) if matches!(it.role, Role::Element | Role::Argument) => {
            Some((it, line))
        }
        _ => None,
    })?;
    let place = at.run.show.place(at.run.path(node), line);
    let at_line = at.run.line_of(&place);
    found!(
        if node.kind == Kind::Call { Likely } else { Sure },
        fix = place,
        "There is no comma in {} ({at_line}). Adjacent string literals are joined into one \
         string, so these are one item and not two.",
        code(joined.text())
    )
}
