//! Finding the inputs.

use crate::diagnostic::Diagnostic;
use crate::exclusions::Exclusions;
use ignore::{DirEntry, WalkBuilder};
use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

const SKIPPED_NAMES: &[&str] = &[
    ".git",
    ".hg",
    ".svn",
    ".ipynb_checkpoints",
    ".mypy_cache",
    ".nox",
    ".pytest_cache",
    ".ruff_cache",
    ".tox",
    "__pycache__",
];
pub const CACHE_MARKER: &str = "CACHEDIR.TAG";
/// A directory that holds one of these is a virtual environment or a cache.
const SKIPPED_MARKERS: &[&str] = &["pyvenv.cfg", "conda-meta", CACHE_MARKER];

#[derive(Debug, PartialEq, Eq)]
pub enum Kind {
    Python,
    Notebook,
    /// A `.pyi` file in a directory, which only `backport` takes for source.
    Stub,
    /// Not source, or excluded: it is copied as it is.
    OtherFile,
    Directory,
    Stdin,
    Code(String),
    /// Source from an archive, with its contents.
    Member(Vec<u8>),
}

#[derive(Debug)]
pub struct Entry {
    pub kind: Kind,
    pub path: PathBuf,
    /// Its place under `--out`.
    pub relative: PathBuf,
}

impl Entry {
    pub fn code(code: &str) -> Self {
        let ending = if code.is_empty() || code.ends_with('\n') { "" } else { "\n" };
        Self::unnamed(Kind::Code(format!("{code}{ending}")), "<string>")
    }

    fn unnamed(kind: Kind, name: &str) -> Self {
        Self { kind, path: name.into(), relative: name.into() }
    }

    pub fn name(&self) -> Cow<'_, str> {
        self.short_path().to_string_lossy()
    }

    pub fn short_path(&self) -> &Path {
        self.path.strip_prefix(".").unwrap_or(&self.path)
    }

    pub fn is_source(&self) -> bool {
        !matches!(self.kind, Kind::OtherFile | Kind::Directory | Kind::Stub)
    }

    /// At most `limit` bytes of it.
    pub fn read(&self, limit: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match &self.kind {
            Kind::Code(code) => code.as_bytes().read_to_end(&mut bytes),
            Kind::Member(contents) => contents.as_slice().read_to_end(&mut bytes),
            Kind::Stdin => io::stdin().take(limit).read_to_end(&mut bytes),
            _ => {
                let file = File::open(&self.path)?;
                bytes.reserve(file.metadata()?.len().min(limit) as usize + 1);
                file.take(limit).read_to_end(&mut bytes)
            }
        }?;
        Ok(bytes)
    }
}

pub fn is_notebook(path: &Path) -> bool {
    has_extension(path, "ipynb")
}

pub fn has_extension(path: &Path, wanted: &str) -> bool {
    (path.extension()).is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// Adds what `root` stands for. A file that is named outright is source, whatever its name.
pub fn collect(root: &Path, exclude: &Exclusions, entries: &mut Vec<Entry>) -> Vec<Diagnostic> {
    if root == Path::new("-") {
        entries.push(Entry::unnamed(Kind::Stdin, "<stdin>"));
        return Vec::new();
    }
    if !root.is_dir() {
        entries.push(Entry {
            kind: if is_notebook(root) { Kind::Notebook } else { Kind::Python },
            path: root.to_owned(),
            relative: root.file_name().unwrap_or_default().into(),
        });
        return Vec::new();
    }
    let mut diagnostics = Vec::new();
    let in_repository = is_tracked_directory(root);
    let mut walker = walker(root, in_repository);
    walker.follow_links(true).sort_by_file_name(Ord::cmp);
    for found in walker.filter_entry(|entry| !is_skipped(entry)).build() {
        match found {
            Ok(found) => entries.extend(kind_of(&found).map(|kind| Entry {
                kind: match kind {
                    Kind::Python | Kind::Notebook | Kind::Stub
                        if exclude.hold(found.path(), root) =>
                    {
                        Kind::OtherFile
                    }
                    kind => kind,
                },
                relative: found.path().strip_prefix(root).unwrap_or(found.path()).to_owned(),
                path: found.into_path(),
            })),
            Err(error) => diagnostics.push(describe(error)),
        }
    }
    diagnostics
}

fn walker(root: &Path, in_repository: bool) -> WalkBuilder {
    let mut walker = WalkBuilder::new(root);
    walker.standard_filters(false).git_ignore(true).git_exclude(true);
    walker.parents(in_repository).require_git(in_repository);
    walker
}

/// Whether it is part of a Git repository, so that the `.gitignore` files above it apply.
/// One that they ignore, such as a package in a virtual environment, was asked for all the same.
fn is_tracked_directory(directory: &Path) -> bool {
    let Ok(directory) = fs::canonicalize(directory) else {
        return false;
    };
    let Some(top) = directory.ancestors().find(|each| each.join(".git").exists()) else {
        return false;
    };
    let wanted = directory.clone();
    (walker(top, true).filter_entry(move |entry| wanted.starts_with(entry.path())))
        .build()
        .any(|entry| entry.is_ok_and(|entry| entry.path() == directory))
}

fn is_skipped(entry: &DirEntry) -> bool {
    SKIPPED_NAMES.iter().any(|name| entry.file_name() == *name)
        || (entry.file_type().is_some_and(|kind| kind.is_dir())
            && SKIPPED_MARKERS.iter().any(|marker| entry.path().join(marker).exists()))
}

/// `None` for a socket, pipe or device.
fn kind_of(entry: &DirEntry) -> Option<Kind> {
    let file_type = entry.file_type()?;
    if file_type.is_dir() {
        return Some(Kind::Directory);
    }
    file_type.is_file().then(|| match entry.path() {
        path if has_extension(path, "py") || has_extension(path, "pyw") => Kind::Python,
        path if is_notebook(path) => Kind::Notebook,
        path if has_extension(path, "pyi") => Kind::Stub,
        _ => Kind::OtherFile,
    })
}

fn describe(error: ignore::Error) -> Diagnostic {
    use ignore::Error::{Io, Loop, WithDepth, WithPath};
    match error {
        WithDepth { err, .. } => describe(*err),
        Loop { child, .. } => Diagnostic::warning("skipped: it links to a directory that holds it")
            .in_file(child.display()),
        WithPath { path, .. } if path.is_symlink() && !path.exists() => {
            Diagnostic::warning("skipped: the link leads nowhere").in_file(path.display())
        }
        WithPath { path, err } => describe(*err).in_file(path.display()),
        Io(error) => Diagnostic::io("cannot read it", &error),
        bad_pattern => Diagnostic::warning(bad_pattern),
    }
}
