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
    let is_state = |it: &At| {
        let is_global = it.node().variable().is_some_and(|it| it.owner == 0);
        is_global && it.value().definition().is_none() && !matches!(it.role(), Role::Imported(..))
    };
    let is_rerun =
        at == at.question() && at.frame().module().is_some_and(|it| it.name != "__main__");
    let own = at.binding().filter(is_state).or(is_rerun.then_some(at))?.frame().file();
    let mut runs = at.run.modules().filter(|(frame, _)| {
        let [this, that] =
            [own, frame.file()].map(|it| std::path::Path::new(&*it.path).file_name());
        this == that && frame.first().id < at.id && frame.file().outline.text == own.outline.text
    });
    let (_, first) = runs.next().filter(|_| !own.path.ends_with("__init__.py"))?;
    let (frame, second) = runs.find(|it| it.1.name != first.name)?;
    let import = frame.made_by().or_else(|| frame.caller()?.events().next_back())?;
    found!(
        Sure,
        fix = import,
        "The same file was run twice: as `{}`, and again as `{}` by the import on {}. Python takes \
         those for two separate modules, each with its own globals and classes.",
        first.name,
        second.name,
        import.line()
    )
}
