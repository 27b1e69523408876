//! A relative import needs a package, and a file that is run as a script has none.
//!
//! ```python
//! from . import helpers
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    require(at.raised("ImportError") && at.message().contains("no known parent package"))?;
    let (_, module) = at.run.modules().find(|it| it.0.namespace() == at.frame().namespace())?;
    found!(
        Sure,
        "A relative import starts from the package of the current module, and this file runs as \
         the top-level module `{}`, with no parent package. Use an absolute import, or run it \
         with `python -m`.",
        module.name
    )
}
