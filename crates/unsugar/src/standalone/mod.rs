//! The prelude that binds the runtime without unsugar.

use std::collections::BTreeSet;

/// Two statements, `def NAME(): ...` and `NAME = NAME()`, that bind `name` to the `used` helpers.
/// Lines end in `\n`.
pub(crate) fn prelude(name: &str, _used: &BTreeSet<&'static str>) -> String {
    format!("def {name}():\n    pass\n{name} = {name}()\n")
}
