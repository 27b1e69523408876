//! Importing a package does not import the modules in it.
//!
//! ```python
//! import xml
//! print(xml.dom.Node)
//! ```

use crate::causes::prelude::*;
use std::path::Path;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let (object, name) = at.missing_attribute()?;
    let module = object.value().as_module()?;
    let package = &module.name;
    let folder = match &module.file {
        Some(file) => Path::new(file.strip_suffix("__init__.py")?).to_owned(),
        None => Path::new(&at.frame().file().path).with_file_name(package.replace('.', "/")),
    };
    require(folder.join(name).is_dir() || folder.join(format!("{name}.py")).is_file())?;
    found!(
        Sure,
        fix = object.binding(),
        "`{name}` is a submodule of the package `{package}`, and importing a package does not \
         import its submodules. It becomes an attribute only after `import {package}.{name}`."
    )
}
