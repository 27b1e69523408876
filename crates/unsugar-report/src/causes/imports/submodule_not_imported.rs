//! Importing a package does not import the modules in it.
//!
//! ```python
//! import xml
//! print(xml.dom.Node)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let object = at.object().filter(|_| at.raised("AttributeError"))?;
    let (module, name) = (object.value().as_module()?, at.name()?);
    let folder = module
        .file
        .as_deref()
        .map(std::path::Path::new)
        .filter(|it| it.ends_with("__init__.py"))
        .and_then(std::path::Path::parent);
    let is_there = |folder: &std::path::Path| {
        folder.join(name).is_dir() || folder.join(format!("{name}.py")).is_file()
    };
    let main_folder =
        std::path::Path::new(&at.frame().file().path).parent().map(|it| it.join(&*module.name));
    require(
        folder.or(main_folder.as_deref().filter(|_| module.file.is_none())).is_some_and(is_there),
    )?;
    found!(
        Sure,
        fix = object.binding(),
        "`{name}` is a submodule of the package `{}`, and importing a package does not import its \
         submodules. It becomes an attribute only after `import {}.{name}`.",
        module.name,
        module.name
    )
}
