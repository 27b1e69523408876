//! `self.name` is looked up from the instance's class, so a subclass's version wins in the base
//! class too.
//!
//! ```python
//! class Report:
//!     def __init__(self): self.title = self.heading()
//!     def heading(self): return "report"
//! class Memo(Report):
//!     def heading(self): return "memo"
//! print(Memo().title)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    at.with_callers().take(if at.is_effect() { 2 } else { 1 }).find_map(call)
}

fn call(at: At) -> Option<Finding> {
    let frame = at.frame();
    let (object, name) = at.method().filter(|it| frame.is_method_of(it.0))?;
    // Anywhere else, this is what overriding is for.
    let is_through_super =
        frame.made_by()?.method().is_some_and(|it| it.0.builtin() == Some("super"));
    require(frame.name() == "__init__" || is_through_super || name.starts_with('_'))?;
    let (own, (owner, _)) = (frame.owner()?, object.class()?.lookup(name)?);
    let hidden = at.run.method(own, name).filter(|_| !own.extends(owner))?;
    let is_work = |it: Syntax| !matches!(it.kind, Kind::Raise | Kind::Pass | Kind::Declaration);
    require(hidden.child(Role::Body)?.children().any(is_work))?;
    found!(
        Possible,
        fix = at.called().map(Frame::place),
        "{} in {frame} is looked up from the instance's class, so it called \
         {}`{}.{name}`, which overrides `{}.{name}`.",
        at.cited(),
        when(owner.extends(own), "the subclass's "),
        owner.name,
        own.name
    )
}
