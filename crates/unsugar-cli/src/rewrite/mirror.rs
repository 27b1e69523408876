//! The directory that `--out` names.

use super::walk::{CACHE_MARKER, Entry, Kind};
use crate::atomic;
use crate::diagnostic::Diagnostic;
use crate::paths::resolve;
use std::collections::{HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

const CACHE_TAG: &str = "\
Signature: 8a477f597d28d172789f06886806bc55
# `unsugar rewrite --out` made this directory, and does not take it as input.
";

pub struct Mirror {
    root: PathBuf,
}

impl Mirror {
    /// Makes the directory, unless writing there would harm the input.
    pub fn plan(root: &Path, inputs: &[PathBuf], entries: &[Entry]) -> Result<Self, Diagnostic> {
        let mirror = Self { root: root.to_owned() };
        let real_root = resolve(root);
        let directories = inputs.iter().filter(|input| input.is_dir());
        let directories: Vec<_> = directories.map(|input| resolve(input)).collect();
        let is_nested = directories.iter().any(|input| real_root.starts_with(input));
        mirror.check_overwrites(entries, |real| is_nested && real.starts_with(&real_root))?;
        let failure = |error| Diagnostic::io("cannot write there", &error).in_file(root.display());
        fs::create_dir_all(root).map_err(failure)?;
        // The next run must not take this one's output for input.
        if is_nested && !directories.contains(&real_root) {
            atomic::write(&root.join(CACHE_MARKER), CACHE_TAG.as_bytes(), None).map_err(failure)?;
        }
        Ok(mirror)
    }

    fn check_overwrites(
        &self,
        entries: &[Entry],
        is_in_output: impl Fn(&Path) -> bool,
    ) -> Result<(), Diagnostic> {
        let overwrites = |entry: &Entry| {
            let message = format!("--out {} would overwrite this input", self.root.display());
            Diagnostic::error(message).in_file(entry.name())
        };
        let mut directories = HashMap::new();
        // Where the name itself is: a link is replaced, not written through.
        let mut locate = |path: &Path| {
            let parent = path.parent().unwrap_or(path).to_owned();
            let parent = directories.entry(parent).or_insert_with_key(|parent| resolve(parent));
            parent.join(path.file_name().unwrap_or_default())
        };
        let files = || entries.iter().filter(|entry| entry.kind != Kind::Directory);
        let mut inputs = HashMap::new();
        for entry in files() {
            let real = locate(&entry.path);
            if is_in_output(&real) {
                return Err(overwrites(entry));
            }
            if real.is_symlink() {
                inputs.insert(resolve(&real), entry);
            }
            inputs.insert(real, entry);
        }
        let mut taken = HashSet::new();
        for entry in files() {
            if let Some(input) = inputs.get(&locate(&self.destination(entry))) {
                return Err(overwrites(input));
            }
            if !taken.insert(&entry.relative) {
                let message =
                    format!("another input also goes to {}", self.destination(entry).display());
                return Err(Diagnostic::error(message).in_file(entry.name()));
            }
        }
        Ok(())
    }

    pub fn destination(&self, entry: &Entry) -> PathBuf {
        self.root.join(&entry.relative)
    }

    pub fn copy(&self, entry: &Entry) -> Result<(), Diagnostic> {
        if entry.kind == Kind::Directory {
            if resolve(&entry.path) == resolve(&self.root) {
                return Ok(());
            }
            return fs::create_dir_all(self.destination(entry))
                .map_err(|error| self.failure(entry, &error));
        }
        // A device or a pipe that was named outright may never end.
        if !entry.path.is_file() {
            return Ok(());
        }
        let file =
            File::open(&entry.path).map_err(|error| Diagnostic::io("cannot read it", &error))?;
        self.write_from(entry, file)
    }

    pub fn write(&self, entry: &Entry, contents: &[u8]) -> Result<(), Diagnostic> {
        self.write_from(entry, contents)
    }

    fn write_from(&self, entry: &Entry, contents: impl Read) -> Result<(), Diagnostic> {
        let permissions = fs::metadata(&entry.path).ok().map(|metadata| metadata.permissions());
        atomic::write(&self.destination(entry), contents, permissions)
            .map_err(|error| self.failure(entry, &error))
    }

    fn failure(&self, entry: &Entry, error: &io::Error) -> Diagnostic {
        Diagnostic::io("cannot write it", error).in_file(self.destination(entry).display())
    }
}
