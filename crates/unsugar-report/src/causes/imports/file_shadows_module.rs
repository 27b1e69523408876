//! A file of the project is found before the library module of the same name, and a package before
//! a file.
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
    standard_module(at).or_else(|| package_first(at))
}

fn package_first(at: At) -> Option<Finding> {
    let is_import = at.raised("ImportError");
    let used = at.missing_attribute().and_then(|it| it.0.value().as_module());
    require(is_import || used.is_some())?;
    let (frame, module) = at.run.modules().find(|(frame, module)| {
        let is_named = is_import && at.message().contains(&format!("from '{}'", module.name));
        let path = std::path::Path::new(&*frame.file().path);
        (is_named || used.is_some_and(|it| it.name == module.name))
            && path.ends_with("__init__.py")
            && path.parent().is_some_and(|folder| folder.with_extension("py").is_file())
    })?;
    found!(
        Sure,
        fix = frame.made_by(),
        "`{}` is the package {}. A folder with an `__init__.py` is found before the file of the \
         same name beside it, and shadows that module. Rename one of them.",
        module.name,
        literal(&frame.place().file)
    )
}

fn standard_module(at: At) -> Option<Finding> {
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
