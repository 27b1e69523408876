//! A relative import needs a package, and a file that is run as a script has none.
//!
//! ```python
//! from . import helpers
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.raised("ImportError"))?;
    let is_relative = at
        .node()
        .children()
        .any(|it| matches!(it.role(), Role::Imported(module, _) if module.starts_with('.')));
    let module = at.frame().outwards().find_map(Frame::module).filter(|it| {
        is_relative && !it.name.contains('.') && !at.frame().file().path.ends_with("__init__.py")
    })?;
    found!(
        Sure,
        "A relative import starts from the package of the current module, and this file runs as \
         the top-level module `{}`, with no parent package. Use an absolute import, or run it \
         with `python -m`.",
        module.name
    )
}
