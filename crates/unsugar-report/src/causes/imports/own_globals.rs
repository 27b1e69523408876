//! A function reads the globals of the module that defines it, not those of its caller.
//!
//! ```python
//! # worker.py
//! VERBOSE = False
//! def is_verbose(): return VERBOSE
//! # main.py
//! from worker import is_verbose
//! VERBOSE = True
//! print(is_verbose())
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let binding = at.binding().filter(|_| at.result().is_some())?;
    let name = binding.node().variable().filter(|it| it.owner == 0)?.name.as_str();
    let mut others = at.run.modules().filter(|it| it.0.namespace() != binding.frame().namespace());
    let other = others.find_map(|(module, _)| {
        let other = at.run.globals(module.namespace(), name).rfind(|it| it.id < at.id)?;
        let is_assigned = matches!(other.node().statement().kind, Kind::Assign | Kind::Annotated);
        Some(other)
            .filter(|it| is_assigned && it.user().is_none() && !it.value().is_same(at.value()))
    })?;
    // A variable that its own file reads somewhere is meant for that file.
    let is_own_read =
        |it: Syntax| it.kind == *other.kind() && it.is_in_file_of(other.node()) && !it.is_target();
    require(!name.starts_with("__") && !at.run.named(name).any(is_own_read))?;
    require(at.frame().outwards().take(20).any(|it| it.namespace() == other.frame().namespace()))?;
    found!(
        Sure,
        fix = other,
        "Each module has its own globals. {} made a separate variable in its own module, and {at} \
         here is that of the module where it is defined, which is still {} ({}). Assign to the \
         attribute of that module.",
        other.cited(),
        at.shown(),
        binding.line()
    )
}
