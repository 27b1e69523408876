//! When each name came into the standard library.

use crate::Version;
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

static SINCE: LazyLock<FxHashMap<String, Version>> = LazyLock::new(|| {
    let mut since = FxHashMap::default();
    for line in include_str!("library.txt").lines().filter(|line| line.starts_with("3.")) {
        let mut words = line.split(' ');
        let version =
            words.next().and_then(|word| word.parse().ok()).expect("a line starts with a version");
        let module = words.next().unwrap_or_default();
        let mut names = words.peekable();
        if names.peek().is_none() {
            since.insert(module.to_owned(), version);
        }
        since.extend(names.map(|name| (format!("{module}.{name}"), version)));
    }
    since
});

/// For a dotted name or a keyword, spelt as in the table.
pub(super) fn since(name: &str) -> Option<Version> {
    SINCE.get(name).copied()
}

pub(super) fn subscriptable_since(class: &str) -> Option<Version> {
    since(&format!("{class}[]"))
}

pub(super) fn builtin(name: &str) -> Option<Version> {
    since(&format!("builtins.{name}"))
}

/// Whether the table knows the package that a dotted name starts with.
pub(super) fn has_module_of(name: &str) -> bool {
    let package = |name: &str| name.split('.').next().map(str::to_owned);
    name.starts_with("typing_extensions.")
        || SINCE.keys().any(|known| package(known) == package(name))
}
