//! `exclude`: the files that stay as written, though they are among those to rewrite.

use crate::paths::resolve;
use globset::{GlobBuilder, GlobSet, GlobSetBuilder};
use std::path::{MAIN_SEPARATOR, Path, PathBuf, is_separator};

#[derive(Debug)]
pub struct Exclusions {
    pub patterns: Vec<String>,
    /// Where a pattern with a slash starts.
    pub directory: PathBuf,
    globs: GlobSet,
}

impl Exclusions {
    /// The error is a message for the user.
    pub fn new(patterns: Vec<String>, directory: PathBuf) -> Result<Self, String> {
        let mut globs = GlobSetBuilder::new();
        for pattern in &patterns {
            for glob in meanings(pattern.trim(), &directory) {
                let glob = GlobBuilder::new(&glob).literal_separator(true).build();
                globs.add(glob.map_err(|error| format!("exclude {pattern:?}: {}", error.kind()))?);
            }
        }
        let globs = globs.build().map_err(|error| format!("exclude: {error}"))?;
        Ok(Self { patterns, directory, globs })
    }

    /// Whether `file` is excluded, itself or by a directory. `wanted` was asked for by name, so
    /// neither it nor what is above it counts.
    pub fn hold(&self, file: &Path, wanted: &Path) -> bool {
        if self.globs.is_empty() {
            return false;
        }
        let real_wanted = resolve(wanted);
        // A link is excluded by its own name, and by the name of what it leads to.
        let as_found = file.strip_prefix(wanted).map(|inside| real_wanted.join(inside));
        as_found.into_iter().chain([resolve(file)]).any(|file| {
            (file.ancestors().take_while(|each| !real_wanted.starts_with(each)))
                .any(|each| self.globs.is_match(each))
        })
    }
}

/// Globs for absolute paths. With a slash inside it, a pattern is a path from `directory`.
/// Without, it is a name at any depth: of a file, a directory or a module.
fn meanings(pattern: &str, directory: &Path) -> Vec<String> {
    let pattern = pattern.trim_end_matches(is_separator);
    if pattern.is_empty() {
        return Vec::new();
    }
    if !pattern.contains(is_separator) {
        let module = pattern.replace('.', "/");
        let names = [pattern.to_owned(), format!("{module}.py"), module];
        return names.map(|name| format!("**/{name}")).into();
    }
    if pattern.starts_with("**/") {
        return vec![pattern.to_owned()];
    }
    let wildcard = pattern.find(['*', '?', '[', '{']);
    let end = wildcard.map_or(pattern.len(), |at| pattern[..at].rfind(is_separator).unwrap_or(0));
    let (fixed, rest) = pattern.split_at(end);
    let fixed = resolve(&directory.join(fixed));
    let fixed = globset::escape(&fixed.to_string_lossy().replace(MAIN_SEPARATOR, "/"));
    let glob = Path::new(&fixed).join(rest.trim_start_matches(is_separator));
    vec![glob.to_string_lossy().trim_end_matches(is_separator).replace(MAIN_SEPARATOR, "/")]
}
