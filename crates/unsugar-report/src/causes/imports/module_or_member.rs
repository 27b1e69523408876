//! A module and the class or function of the same name in it are two things.
//!
//! ```python
//! import datetime
//! print(datetime.now())
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let missing = at.missing_attribute();
    let subject = missing.map(|it| it.0).or(at.callee().filter(|_| at.raised("TypeError")))?;
    let Some(module) = subject.value().as_module() else {
        return member_bound(subject, missing?.1);
    };
    let import = subject.binding().filter(|it| matches!(it.role(), Role::Imported(..)))?;
    let name = module.name.rsplit('.').next()?;
    let inside = at.run.modules().filter(|it| it.1.namespace == module.namespace);
    let globals =
        inside.flat_map(|it| it.0.events()).take(2000).filter(|it| it.moment() == Moment::Bound);
    let is_meant = |it: &At| {
        it.name().is_some_and(|it| it.replace('_', "").eq_ignore_ascii_case(&name.replace('_', "")))
            && missing.is_none_or(|(_, wanted)| it.class().is_some_and(|it| it.has(wanted)))
    };
    let member = globals.into_iter().find(is_meant).and_then(At::name);
    // The one module of the standard library whose class is commonly taken for it.
    require(member.is_some() || missing.is_none() || name == "datetime")?;
    let which = match member.is_some() || name == "datetime" {
        true => "A class or function of the same name inside it",
        false => "A module cannot be called. If it has a class or function of the same name, that",
    };
    found!(
        Sure,
        fix = import,
        "{} binds {subject} to the module itself. {which} is reached as `{}.{}`.",
        import.cited(),
        subject.node().text(),
        member.unwrap_or(name)
    )
}

fn member_bound(subject: At, wanted: &str) -> Option<Finding> {
    require(nearest(wanted, subject.class()?.members.keys().map(|it| &**it)).is_none())?;
    let is_namesake = |it: &At| matches!(it.role(), Role::Imported(module, Some(member)) if module.rsplit('.').next() == Some(member));
    let import = subject.binding().filter(is_namesake)?;
    found!(
        Sure,
        fix = import,
        "{} binds {subject} to {}, which is inside the module, and not to the module of the same \
         name.",
        import.cited(),
        subject.shown()
    )
}
