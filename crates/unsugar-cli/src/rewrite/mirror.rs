//! The directory that `--out` names.

use super::walk::{CACHE_MARKER, Entry, Kind};
use crate::atomic;
use crate::diagnostic::Diagnostic;
use crate::paths::resolve;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

const CACHE_TAG: &str = "\
Signature: 8a477f597d28d172789f06886806bc55
# `unsugar rewrite --out` made this directory, and does not take it as input.
";

/// The permissions to list, write and enter a directory of one's own.
const OWNER: u32 = 0o700;

pub struct Mirror {
    root: PathBuf,
    /// The permissions that each directory has in the end.
    modes: BTreeMap<PathBuf, u32>,
}

impl Mirror {
    /// Makes the directories, unless writing there would harm the input.
    pub fn plan(root: &Path, inputs: &[PathBuf], entries: &[Entry]) -> Result<Self, Diagnostic> {
        let mut mirror = Self { root: root.to_owned(), modes: BTreeMap::new() };
        let real_root = resolve(root);
        let directories = inputs.iter().filter(|input| input.is_dir());
        let directories: Vec<_> = directories.map(|input| resolve(input)).collect();
        let is_nested = directories.iter().any(|input| real_root.starts_with(input));
        mirror.check_overwrites(entries, |real| is_nested && real.starts_with(&real_root))?;
        let failure = |error| Diagnostic::io("cannot write there", &error).in_file(root.display());
        // A directory that was there already is the user's, and keeps its permissions.
        let is_new = !root.exists();
        fs::create_dir_all(root).map_err(failure)?;
        let is_mirrored = |entry: &&Entry| {
            entry.kind == Kind::Directory
                && (is_new || entry.relative != Path::new(""))
                && resolve(&entry.path) != real_root
        };
        for entry in entries.iter().filter(is_mirrored) {
            mirror.open_directory(entry);
        }
        // The next run must not take this one's output for input.
        if is_nested && !directories.contains(&real_root) {
            atomic::write(&root.join(CACHE_MARKER), CACHE_TAG.as_bytes(), None).map_err(failure)?;
        }
        Ok(mirror)
    }

    /// Makes it as private as its source from the start, but open to us until [`Self::finish`].
    fn open_directory(&mut self, entry: &Entry) {
        let destination = self.destination(entry);
        let mode = self.modes.entry(destination.clone()).or_insert(u32::MAX);
        *mode &= mode_of(&entry.path);
        if destination == self.root {
            *mode |= OWNER;
        }
        // `copy` and `finish` meet the same failures, and report them.
        let _ =
            fs::create_dir_all(&destination).and_then(|()| set_mode(&destination, *mode | OWNER));
    }

    /// Closes the directories, the innermost first.
    pub fn finish(&self) -> Vec<Diagnostic> {
        let failures = self.modes.iter().rev().filter_map(|(directory, mode)| {
            let error = set_mode(directory, *mode).err()?;
            let failure = Diagnostic::io("cannot set its permissions", &error);
            Some(failure.in_file(directory.display()))
        });
        failures.collect()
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

#[cfg(unix)]
fn mode_of(directory: &Path) -> u32 {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(directory).map_or(OWNER, |metadata| metadata.mode() & 0o7777)
}

/// A link is left alone, since it may lead anywhere.
#[cfg(unix)]
fn set_mode(directory: &Path, mode: u32) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    if directory.is_symlink() || !directory.is_dir() || mode_of(directory) == mode {
        return Ok(());
    }
    fs::set_permissions(directory, fs::Permissions::from_mode(mode))
}

#[cfg(not(unix))]
fn mode_of(_: &Path) -> u32 {
    OWNER
}

#[cfg(not(unix))]
fn set_mode(_: &Path, _: u32) -> io::Result<()> {
    Ok(())
}
