//! The prelude that binds the runtime without unsugar: the parts of `runtime/` that a file uses.

mod library;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::sync::LazyLock;

use library::Library;

/// In the order of the prelude.
const MODULES: &[&str] = &[
    include_str!("runtime/interpreter.py"),
    include_str!("runtime/objects.py"),
    include_str!("runtime/operations.py"),
    include_str!("runtime/displays.py"),
    include_str!("runtime/strings.py"),
    include_str!("runtime/rename.py"),
    include_str!("runtime/classes.py"),
    include_str!("runtime/hiding.py"),
    include_str!("runtime/loops.py"),
    include_str!("runtime/unpacking.py"),
    include_str!("runtime/asynchronous.py"),
    include_str!("runtime/managers.py"),
    include_str!("runtime/except_star.py"),
    include_str!("runtime/patterns.py"),
    include_str!("runtime/imports.py"),
    include_str!("runtime/overrides.py"),
];

const BACKPORT_MODULES: &[&str] = &[
    include_str!("runtime/backport/basics.py"),
    include_str!("runtime/backport/unions.py"),
    include_str!("runtime/backport/generic_aliases.py"),
    include_str!("runtime/backport/type_parameters.py"),
    include_str!("runtime/backport/forward.py"),
    include_str!("runtime/backport/dataclasses.py"),
    include_str!("runtime/backport/templates.py"),
    include_str!("runtime/backport/lazy_imports.py"),
];

pub(crate) static REWRITE: LazyLock<Library> = LazyLock::new(|| Library::read(MODULES));
pub(crate) static BACKPORT: LazyLock<Library> =
    LazyLock::new(|| Library::read(MODULES).extended(Library::read(BACKPORT_MODULES)));

/// The class of the runtime, and its instance, which the prelude defines itself.
const RUNTIME: &str = "_Runtime";
const INSTANCE: &str = "_runtime";

const MODULE_OPENING: &str =
    "\"\"\"Helpers for back-ported code, written by `unsugar backport`.\"\"\"\n\n";

const INDENT: &str = "    ";
const LINE_WIDTH: usize = 88;

type Names = BTreeSet<&'static str>;

impl Library {
    /// Two statements, `def NAME(...): ...` and `NAME = NAME()`, that bind `name` to the `used`
    /// helpers. Lines end in `\n`.
    ///
    /// Everything that the helpers mention is a variable of that function, built-ins included, so
    /// nothing that the module binds or patches later can reach them. Code that ran earlier in the
    /// same globals, before a reload or in another cell, still finds the helpers that it had.
    pub(crate) fn prelude(&self, name: &str, used: &Names) -> String {
        let mut body = self.statements(&(used | &[RUNTIME].into()));
        let entries: Vec<_> = used.iter().map(|name| format!("{name:?}: {name}")).collect();
        let start = format!("{INSTANCE} = {RUNTIME}(earlier, ");
        body += &listing(&start, &entries, ["{", "})"], ["{", "})"]);
        let _ = writeln!(body, "return {INSTANCE}");

        let body: String = body.split_inclusive('\n').flat_map(|line| [INDENT, line]).collect();
        let earlier = format!("(lambda: 0).__globals__.get({name:?})");
        format!("def {name}(earlier={earlier}):\n{body}{name} = {name}()\n")
    }

    /// A module that has the `used` helpers, and those of `earlier` if that is such a module.
    pub(crate) fn module(&self, used: &Names, earlier: &str) -> String {
        let listed = earlier.strip_prefix(MODULE_OPENING).and_then(|rest| rest.split(']').next());
        let listed = BTreeSet::from_iter(listed.unwrap_or_default().split('"'));
        let known = self.definitions.keys().chain(self.imports.keys()).copied();
        let used = used | &known.filter(|name| listed.contains(name)).collect();
        let names: Vec<_> = used.iter().map(|name| format!("{name:?}")).collect();
        let names = listing("__all__ = ", &names, ["[", "]"], ["[", "]"]);
        format!("{MODULE_OPENING}{names}\n{}", self.statements(&used))
    }

    /// The imports and definitions that bind the `used` helpers.
    fn statements(&self, used: &Names) -> String {
        let mut imports: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        let mut definitions = BTreeMap::new();
        for needed in self.with_dependencies(used) {
            if let Some(definition) = self.definitions.get(needed) {
                definitions.insert(definition.position, definition.text.as_str());
            } else {
                let (module, clause) =
                    self.imports.get(needed).copied().unwrap_or(("builtins", needed));
                imports.entry(module).or_default().push(clause);
            }
        }
        let mut text = String::new();
        for (module, clauses) in imports {
            let start = format!("from {module} import ");
            text += &listing(&start, &clauses, ["", ""], ["(", ")"]);
        }
        text.extend(definitions.into_values());
        text
    }

    pub(crate) fn with_dependencies(&self, used: &Names) -> Names {
        let mut needed = BTreeSet::new();
        let mut waiting: Vec<_> = used.iter().copied().collect();
        while let Some(name) = waiting.pop() {
            if name != INSTANCE
                && needed.insert(name)
                && let Some(definition) = self.definitions.get(name)
            {
                waiting.extend(&definition.needs);
            }
        }
        needed
    }
}

/// Source that binds `loader._overrides`, which imports a user's runtime and checks it. The
/// native runtime runs this too, so that there is one account of the contract.
#[doc(hidden)]
pub fn runtime_loader() -> String {
    REWRITE.prelude("loader", &BTreeSet::from(["_overrides"]))
}

/// A statement that ends in a list: on one line if it fits, and otherwise on as few as it takes.
fn listing(start: &str, items: &[impl AsRef<str>], short: [&str; 2], long: [&str; 2]) -> String {
    let items: Vec<_> = items.iter().map(AsRef::as_ref).collect();
    let line = format!("{start}{}{}{}\n", short[0], items.join(", "), short[1]);
    if INDENT.len() + line.len() <= LINE_WIDTH {
        return line;
    }
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines
            .last_mut()
            .filter(|line| INDENT.len() + line.len() + item.len() + 2 <= LINE_WIDTH)
        {
            Some(line) => line.extend([" ", item, ","]),
            None => lines.push(format!("{INDENT}{item},")),
        }
    }
    format!("{start}{}\n{}\n{}\n", long[0], lines.join("\n"), long[1])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn holds_only_what_is_used() {
        let expected = r#"def _op1(earlier=(lambda: 0).__globals__.get("_op1")):
    from _operator import not_
    from builtins import setattr as _setattr, getattr
    def contains(container, item):
        return item in container
    class _Runtime:
        def __init__(self, base, functions):
            for names in getattr(base, "__dict__", {}), functions:
                for name in names:
                    _setattr(self, name, names[name])
    _runtime = _Runtime(earlier, {"contains": contains, "not_": not_})
    return _runtime
_op1 = _op1()
"#;
        assert_eq!(REWRITE.prelude("_op1", &["contains", "not_"].into()), expected);
    }

    #[test]
    fn a_back_port_replaces_no_helper_by_accident() {
        let later = Library::read(BACKPORT_MODULES).definitions.into_keys();
        let is_taken = |name: &&str| {
            REWRITE.definitions.contains_key(name) || REWRITE.imports.contains_key(name)
        };
        assert_eq!(Vec::from_iter(later.filter(is_taken)), ["_templatelib"]);
    }

    #[test]
    fn every_definition_gives_a_prelude_that_python_3_8_parses() {
        for name in BACKPORT.definitions.keys() {
            let source = BACKPORT.prelude("_op", &[*name].into());
            let gaps = crate::target::gaps_in_text(&source, crate::Version::OLDEST);
            assert!(gaps.expect(name).is_empty(), "{name}");
        }
    }
}
