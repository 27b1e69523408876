//! A file of the project is found before the library module of the same name.
//!
//! ```python
//! # random.py
//! SEED = 4
//! # main.py
//! import random
//! print(random.choice("ab"))
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let is_fitting = |it: &Value| {
        ["AttributeError", "ImportError", "TypeError"].iter().any(|name| it.is_a(name))
    };
    require(at == at.question() && at.error().is_some_and(is_fitting))?;
    let used =
        at.object().or(at.callee().and_then(At::object)).and_then(|it| it.value().as_module());
    let (frame, module) = at.run.modules().find(|(frame, module)| {
        let is_named =
            !at.value().is_a("TypeError") && at.message().contains(&format!("'{}'", module.name));
        // A module of the standard library itself can be watched too.
        let is_own = crate::show::imported_as(&frame.file().path) == &*frame.file().path;
        module.has_standard_name
            && is_own
            && (is_named || used.is_some_and(|it| it.name == module.name))
    })?;
    found!(
        Sure,
        fix = frame.made_by(),
        "`{}` is the project's own file {}, which shadows the standard library's module of the \
         same name: the script's folder comes first on `sys.path`. Rename the file.",
        module.name,
        literal(&frame.place().file)
    )
}
