//! Converts many files at once, and delivers each where the flags say.

use super::document::Document;
use super::mirror::Mirror;
use super::walk::{self, Entry};
use crate::args::Files;
use crate::diagnostic::Diagnostic;
use crate::exclusions::Exclusions;
use crate::{FAILURE, Host, atomic, dedent, terminal};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::iter::{ParallelBridge, ParallelIterator};
use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Mutex;
use unsugar::Version;

pub type Convert<'a> = dyn Fn(&Entry) -> Result<Document, Diagnostic> + Sync + 'a;

/// How a command speaks of what it does.
#[derive(Clone, Copy)]
pub struct Words {
    pub verb: &'static str,
    pub done: &'static str,
    pub unchanged: &'static str,
}

pub struct Batch<'a> {
    job: Job<'a>,
    tally: Tally,
}

impl<'a> Batch<'a> {
    pub fn new(files: &'a Files, words: Words) -> Result<Self, Diagnostic> {
        if files.are_many() && files.out.is_none() && !files.only_looking() {
            let message = "a directory or several files need --out DIR, --diff or --check";
            return Err(Diagnostic::error(message));
        }
        if files.out.is_some() && files.paths.iter().any(|path| path == Path::new("-")) {
            return Err(Diagnostic::error("standard input has no name to take in --out"));
        }
        Ok(Self { job: Job { files, words, mirror: None }, tally: Tally::default() })
    }

    pub fn collect(&mut self, exclude: &Exclusions, host: &dyn Host) -> Vec<Entry> {
        let files = self.job.files;
        let code = (files.code.clone())
            .map(|code| if host.version() >= Version(14) { dedent(&code) } else { code });
        let mut entries = Vec::from_iter(code.as_deref().map(Entry::code));
        for path in &files.paths {
            self.report(walk::collect(path, exclude, &mut entries));
        }
        entries
    }

    /// Makes ready the directory that `--out` names, if it names one.
    pub fn mirror(&mut self, entries: &[Entry]) -> Result<(), Diagnostic> {
        if let Some(out) = &self.job.files.out {
            self.job.mirror = Some(Mirror::plan(out, &self.job.files.paths, entries)?);
            atomic::defer_interrupts();
        }
        Ok(())
    }

    pub fn run(&mut self, entries: &[Entry], convert: &Convert<'_>) -> Result<(), Diagnostic> {
        let is_wanted = |entry: &&Entry| entry.is_source() || self.job.mirror.is_some();
        match &Vec::from_iter(entries.iter().filter(is_wanted))[..] {
            [entry] => self.tally.add(self.job.process(entry, convert)),
            entries => self.job.process_in_parallel(entries, convert, &mut self.tally)?,
        }
        Ok(())
    }

    pub fn report(&mut self, diagnostics: impl IntoIterator<Item = Diagnostic>) {
        self.tally.add(Report { diagnostics: Vec::from_iter(diagnostics), ..Report::default() });
    }

    pub fn errors(&self) -> usize {
        self.tally.errors
    }

    /// Sums up for someone who is watching, and gives the exit status.
    pub fn finish(mut self) -> i32 {
        let closed = self.job.mirror.as_ref().map(Mirror::finish);
        self.report(closed.unwrap_or_default());
        let (Job { files, words, .. }, Tally { changed, unchanged, errors }) =
            (self.job, self.tally);
        if files.only_looking() || files.out.is_some() {
            let done =
                if files.only_looking() { &format!("to {}", words.verb) } else { words.done };
            terminal::remark(&format!(
                "{changed} {done}, {unchanged} {}, {errors} failed",
                words.unchanged
            ));
        }
        if errors > 0 { FAILURE } else { i32::from(files.only_looking() && changed > 0) }
    }
}

/// A bar on standard error, if that is a terminal.
pub fn progress(files: usize) -> ProgressBar {
    let progress = ProgressBar::new(files as u64);
    if let Ok(style) = ProgressStyle::with_template("{wide_bar} {pos}/{len} files") {
        progress.set_style(style);
    }
    progress
}

struct Job<'a> {
    files: &'a Files,
    words: Words,
    mirror: Option<Mirror>,
}

/// What became of one entry.
#[derive(Default)]
struct Report {
    diagnostics: Vec<Diagnostic>,
    /// Whether it changed; `None` if it was not source, or was refused.
    changed: Option<bool>,
    text: Vec<u8>,
    diff: String,
}

impl Job<'_> {
    /// Reports in the order of `entries`, whichever is done first.
    fn process_in_parallel(
        &self,
        entries: &[&Entry],
        convert: &Convert<'_>,
        tally: &mut Tally,
    ) -> Result<(), Diagnostic> {
        let threads = self.files.jobs.map_or(0, NonZeroUsize::get).min(entries.len());
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(8 << 20).build();
        let progress = progress(entries.len());
        let waiting = Mutex::new((0, BTreeMap::new(), tally));
        pool.map_err(Diagnostic::error)?.install(|| {
            (entries.iter().enumerate().par_bridge()).for_each(|(index, entry)| {
                let report = self.process(entry, convert);
                progress.inc(1);
                let (next, reports, tally) = &mut *waiting.lock().expect("printing does not panic");
                reports.insert(index, report);
                while let Some(report) = reports.remove(next) {
                    *next += 1;
                    if report.is_silent() {
                        tally.add(report);
                    } else {
                        progress.suspend(|| tally.add(report));
                    }
                }
            });
        });
        progress.finish_and_clear();
        Ok(())
    }

    fn process(&self, entry: &Entry, convert: &Convert<'_>) -> Report {
        let mut report = Report::default();
        let mut failures = Vec::new();
        if entry.is_source() {
            match convert(entry) {
                Ok(document) => failures.extend(self.deliver(entry, document, &mut report).err()),
                Err(error) => {
                    failures.push(error);
                    // If it cannot even be copied, the first error has said why.
                    let _ = (self.mirror.as_ref()).map(|mirror| mirror.copy(entry));
                }
            }
        } else if let Some(mirror) = &self.mirror {
            failures.extend(mirror.copy(entry).err());
        }
        let diagnostics = report.diagnostics.into_iter().chain(failures);
        report.diagnostics = diagnostics.map(|each| each.in_file(entry.name())).collect();
        report
    }

    fn deliver(
        &self,
        entry: &Entry,
        mut document: Document,
        report: &mut Report,
    ) -> Result<(), Diagnostic> {
        report.diagnostics = std::mem::take(&mut document.warnings);
        let changed = document.changed();
        if let Some(mirror) = &self.mirror {
            mirror.write(entry, &document.into_bytes())?;
        } else if self.files.diff {
            report.diff = document.diff(entry.short_path());
        } else if !self.files.check && self.files.out.is_none() {
            report.text = document.into_bytes();
        } else if changed && self.files.check {
            let name = terminal::escape(&entry.name());
            report.text = format!("would {} {name}\n", self.words.verb).into();
        }
        report.changed = Some(changed);
        Ok(())
    }
}

impl Report {
    fn is_silent(&self) -> bool {
        self.diagnostics.is_empty() && self.text.is_empty() && self.diff.is_empty()
    }
}

#[derive(Default)]
struct Tally {
    changed: usize,
    unchanged: usize,
    errors: usize,
}

impl Tally {
    /// Prints a report, and counts it.
    fn add(&mut self, mut report: Report) {
        if !report.is_silent() {
            let printed = terminal::print_source(&report.text)
                .and_then(|()| terminal::print_diff(report.diff.as_bytes()));
            report.diagnostics.extend(printed.err());
        }
        for diagnostic in &report.diagnostics {
            diagnostic.print();
            self.errors += usize::from(diagnostic.is_error());
        }
        self.changed += usize::from(report.changed == Some(true));
        self.unchanged += usize::from(report.changed == Some(false));
    }
}
