//! The module that `--helpers` names.

use crate::atomic;
use crate::diagnostic::Diagnostic;
use crate::paths::resolve;
use crate::rewrite::walk::Entry;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

pub struct HelpersFile {
    /// From the top of the output.
    pub relative: PathBuf,
}

impl HelpersFile {
    /// Where `import` finds it, if the top of the output stands for the package `inside`.
    pub fn new(module: &str, inside: &Path, entries: &[Entry]) -> Result<Self, Diagnostic> {
        let path = PathBuf::from(module.replace('.', "/"));
        let relative = path.strip_prefix(inside).ok().filter(|rest| rest.file_name().is_some());
        let relative = relative.ok_or_else(|| {
            let package = inside.to_string_lossy().replace(std::path::is_separator, ".");
            Diagnostic::error(format!(
                "the input is the package `{package}`, so --helpers must be in it, as `{package}._helpers` is"
            ))
        })?;
        let file = relative.with_extension("py");
        match entries
            .iter()
            .find(|entry| entry.relative == file || entry.relative.starts_with(relative))
        {
            Some(entry) => {
                Err(Diagnostic::error(format!("--helpers {module} would take the place of this"))
                    .in_file(entry.name()))
            }
            None => Ok(Self { relative: file }),
        }
    }

    pub fn in_tree(
        module: &str,
        inputs: &[PathBuf],
        entries: &[Entry],
    ) -> Result<Self, Diagnostic> {
        let input = match inputs {
            [input] if input.is_dir() => resolve(input),
            _ => PathBuf::new(),
        };
        let top =
            input.ancestors().find(|it| it.parent().is_none() || !it.join("__init__.py").is_file());
        let package = top.and_then(|top| input.strip_prefix(top).ok());
        Self::new(module, package.unwrap_or(Path::new("")), entries)
    }

    /// Files from an earlier run into `out` keep the helpers that they call.
    pub fn write(&self, out: &Path, helpers: &BTreeSet<&'static str>) -> Result<(), Diagnostic> {
        let path = out.join(&self.relative);
        let earlier = path.is_file().then(|| fs::read_to_string(&path).ok()).flatten();
        let source = unsugar::helpers_module(helpers, &earlier.unwrap_or_default());
        atomic::write(&path, source.as_bytes(), None)
            .map_err(|error| Diagnostic::io("cannot write it", &error).in_file(path.display()))
    }
}
