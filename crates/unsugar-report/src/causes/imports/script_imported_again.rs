//! The script runs as `__main__`. Importing it by its name runs it again, as a second module.
//!
//! ```python
//! # plugin.py
//! from main import commands
//! commands.append("export")
//! # main.py
//! commands = []
//! if __name__ == "__main__":
//!     import plugin
//!     print(commands)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let is_global = at.node().variable().is_some_and(|it| it.owner == 0)
        && at.value().definition().is_none()
        && at.name() != Some("__name__");
    require(
        is_global && at.is_read() && at.binding().is_some()
            || at == at.question() && at.frame().module().is_some_and(|it| it.name != "__main__"),
    )?;
    let own = at.frame().file();
    let runs: Vec<_> = at
        .run
        .frames()
        .filter(|it| {
            it.module().is_some()
                && it.file().outline.text == own.outline.text
                && it.first().id < at.id
        })
        .collect();
    let [first, second] = runs[..] else { return None };
    let (names, import) = (
        [first, second].map(|it| it.module().map_or("", |it| &it.name)),
        second.made_by().or_else(|| second.caller()?.events().next_back())?,
    );
    require(
        names[0] != names[1]
            && first.file().path.rsplit('/').next() == second.file().path.rsplit('/').next(),
    )?;
    found!(
        Sure,
        fix = import,
        "This file was run twice: as `{}`, and again as `{}` by the import on {}. Python takes \
         those for two separate modules, each with its own globals and classes.",
        names[0],
        names[1],
        import.line()
    )
}
