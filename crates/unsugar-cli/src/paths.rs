//! Where a path leads.

use std::fs;
use std::path::{Component, Path, PathBuf};

/// The absolute path without links, whether or not it exists yet.
pub fn resolve(path: &Path) -> PathBuf {
    let path = Path::new(".").join(path);
    if let Ok(real) = fs::canonicalize(&path) {
        return real;
    }
    let mut real = PathBuf::new();
    for component in path.components() {
        if component == Component::ParentDir {
            real.pop();
        } else {
            real.push(component);
            real = fs::canonicalize(&real).unwrap_or(real);
        }
    }
    real
}
