//! A module and the class or function of the same name in it are two things.
//!
//! ```python
//! import datetime
//! print(datetime.now())
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.raised("AttributeError") || at.raised("TypeError"))?;
    let subject = at.object().or(at.callee())?;
    let import = subject.binding().filter(|it| matches!(it.role(), Role::Imported(..)))?;
    let what = format!("{} ({})", code(import.node().statement().text()), import.line());
    match (import.role(), subject.value().as_module()) {
        (_, Some(module))
            if at.callee().is_some()
                || matches!(&*module.name, "datetime")
                || at
                    .run
                    .globals(module.namespace, module.name.rsplit('.').next()?)
                    .next()
                    .is_some() =>
        {
            found!(
                Sure,
                fix = import,
                "{what} binds {} to the module, not to a class or function of the same name \
                 inside it. That is `{}.{}`.",
                subject.code(),
                subject.node().text(),
                module.name.rsplit('.').next()?
            )
        }
        (Role::Imported(module, Some(member)), None) if module.ends_with(&**member) => found!(
            Sure,
            fix = import,
            "{what} binds {} to {}, which is inside the module, and not to the module of the same \
             name.",
            subject.code(),
            subject.shown()
        ),
        _ => None,
    }
}
