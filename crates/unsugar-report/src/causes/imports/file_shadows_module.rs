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
    let error = at
        .error()
        .filter(|_| at == at.question())
        .filter(|it| it.is_a("AttributeError") || it.is_a("ImportError") || it.is_a("TypeError"))?;
    let named = |module: &unsugar_record::Module| {
        let imports = at.node().statement().children().any(|it| matches!(it.role(), Role::Imported(name, _) if name.split('.').next() == Some(&module.name)));
        imports
            || at
                .operands()
                .chain(at.callee().and_then(At::object))
                .any(|it| it.value().as_module().is_some_and(|it| it.namespace == module.namespace))
            || error.is_a("ImportError")
                && at.run.show.error(error).message.contains(&format!("'{}'", module.name))
    };
    let frame = at
        .run
        .frames()
        .find(|it| it.module().is_some_and(|module| module.has_standard_name && named(module)))?;
    let (name, place) = (&frame.module()?.name, at.run.show.place(&frame.file().path, 1));
    let import = frame.made_by().or(Some(at));
    found!(
        Sure,
        fix = import,
        "`{name}` is the project's own file {}, which shadows the standard library's module of \
         the same name: the script's folder comes first on `sys.path`. Rename the file.",
        literal(&place.file)
    )
}
