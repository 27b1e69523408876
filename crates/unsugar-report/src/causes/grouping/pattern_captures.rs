//! A bare name in a `case` is not compared with. It matches anything, and is assigned the subject.
//!
//! ```python
//! NOT_FOUND = 404
//! match 500:
//!     case NOT_FOUND:
//!         print("no such page")
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let case = Some(at.statement()).filter(|it| it.kind == Kind::Case)?;
    require(matches!(at.moment(), Moment::Reached | Moment::Bound))?;
    let near = at.frame().after(at).take(8).chain([at]).chain(at.frame().before(at).take(8));
    let mut captures = near.filter(|it| it.moment() == Moment::Bound && it.statement() == case);
    let capture = captures.find(|it| is_bare(it.node()) && has_other_meaning(*it))?;
    let is_used = case.descendants().any(|it| it.kind == *capture.kind() && !it.is_target());
    let is_whole = case.child(Role::Target)?.text() == capture.node().text();
    let overwrites =
        capture.bindings_before().take(100).any(|it| it.statement().kind != Kind::Case);
    require(!is_used || is_whole || overwrites)?;
    found!(
        if is_used && !is_whole { Possible } else { Sure },
        fix = capture,
        "{capture} in the `case` on {} is a capture pattern: a bare name matches anything, and is \
         not compared. It was assigned {}. Only a dotted name or a literal is compared, and a \
         class needs `()`.",
        capture.line(),
        capture.shown()
    )
}

/// A name after `as` or a star is plainly there to be assigned.
fn is_bare(name: Syntax) -> bool {
    let before = name.outline.text[..name.range.start as usize].trim_end();
    !before.ends_with(" as") && !before.ends_with('*')
}

/// Whether the name stood for something already.
fn has_other_meaning(capture: At) -> bool {
    let name = capture.node();
    let is_visible = |it: Syntax| {
        it.is_target()
            && it.variable().is_some()
            && it.is_in_file_of(name)
            && [0, name.scope].contains(&it.scope)
    };
    let mut others = capture.run.named(name.text()).filter(|it| it.statement().kind != Kind::Case);
    name.variable().is_some_and(|it| it.is_builtin)
        || others.any(|it| is_visible(it) && capture.run.last_between(it, 0, capture).is_some())
}
