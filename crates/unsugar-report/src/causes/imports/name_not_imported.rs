//! An import binds only the name that it shows: the module, its alias, or the listed members.
//!
//! ```python
//! from math import sqrt
//! print(math.pi)
//! ```

use crate::causes::prelude::*;

pub(super) fn at_event(at: At) -> Option<Finding> {
    let name =
        at.node().variable().filter(|it| it.owner == 0 && at.raised("NameError"))?.name.as_str();
    let has_it = |module: At| {
        let namespace = module.value().as_module().map(|it| it.namespace);
        namespace.is_some_and(|it| at.run.globals(it, name).next().is_some())
    };
    let imports = at.node().outline.all().filter(|it| matches!(it.role, Role::Imported(..)));
    imports.filter_map(|it| at.run.last_between(it, 0, at)).find_map(|import| {
        let Role::Imported(module, member) = import.role() else { return None };
        let rest = match member {
            _ if import.name() == Some(name) => return None,
            _ if module == name => format!("not the module's own name, `{name}`"),
            Some(member) if member == name => format!("not `{name}`"),
            _ if has_it(import) => {
                format!("not the names inside it. Write `{}.{name}`", import.name()?)
            }
            _ => return None,
        };
        let (what, bound) = (import.cited(), import.name()?);
        found!(Sure, fix = import, "{what} binds only the name `{bound}`, and {rest}.")
    })
}
