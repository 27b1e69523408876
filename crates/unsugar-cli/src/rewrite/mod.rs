//! `unsugar rewrite`.

mod automagics;
mod cell;
mod diff;
mod document;
mod magics;
mod mirror;
mod notebook;
mod source_map;
mod walk;

use crate::args::Rewrite;
use crate::diagnostic::Diagnostic;
use crate::paths::resolve;
use crate::settings::{Flags, Settings};
use crate::{FAILURE, Host, atomic, dedent, terminal};
use document::Document;
use indicatif::{ProgressBar, ProgressStyle};
use mirror::Mirror;
use rayon::iter::{ParallelBridge, ParallelIterator};
use std::collections::BTreeMap;
use std::fs;
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Mutex;
use unsugar::{Binding, Options, Version};
use walk::Entry;

pub fn main(arguments: &Rewrite, host: &dyn Host) -> Result<i32, Diagnostic> {
    let flags = Flags {
        exclude: arguments.exclude.patterns.clone(),
        target_version: arguments.target_version,
        ..arguments.selection.flags()
    };
    let settings = Settings::new(flags, &arguments.paths)?;
    let options = Options {
        rules: settings.rules,
        target: settings.target_version.unwrap_or_else(|| host.version()),
        binding: if arguments.standalone { Binding::Standalone } else { Binding::Import },
        runtime: arguments.runtime.module.clone(),
        source_map: arguments.source_map.is_some(),
        ..Options::default()
    };
    check_usage(arguments)?;
    let mut tally = Tally::default();
    let code = (arguments.code.clone())
        .map(|code| if host.version() >= Version(14) { dedent(&code) } else { code });
    let mut entries = Vec::from_iter(code.as_deref().map(Entry::code));
    for path in &arguments.paths {
        let diagnostics = walk::collect(path, &settings.exclude, &mut entries);
        tally.add(Report { diagnostics, ..Report::default() });
    }
    let mirror =
        (arguments.out.as_deref()).map(|out| Mirror::plan(out, &arguments.paths, &entries));
    let job = Job { arguments, options, host, mirror: mirror.transpose()? };
    if job.mirror.is_some() || arguments.source_map.is_some() {
        atomic::defer_interrupts();
    }
    if job.mirror.is_none() {
        entries.retain(Entry::is_source);
    }
    match &entries[..] {
        [entry] => tally.add(job.process(entry)),
        _ => job.process_in_parallel(&entries, &mut tally)?,
    }
    if let Some(mirror) = &job.mirror {
        tally.add(Report { diagnostics: mirror.finish(), ..Report::default() });
    }
    Ok(tally.finish(arguments))
}

fn check_usage(arguments: &Rewrite) -> Result<(), Diagnostic> {
    let paths = &arguments.paths;
    let many = paths.len() > 1 || paths.iter().any(|path| path.is_dir());
    let refuse = |message| Err(Diagnostic::error(message));
    if many && arguments.out.is_none() && !arguments.diff && !arguments.check {
        return refuse("a directory or several files need --out DIR, --diff or --check");
    }
    if arguments.out.is_some() && paths.iter().any(|path| path == Path::new("-")) {
        return refuse("standard input has no name to take in --out");
    }
    let Some(map) = &arguments.source_map else {
        return Ok(());
    };
    if many || paths.iter().any(|path| walk::is_notebook(path)) {
        return refuse("--source-map takes one Python file");
    }
    let is_map = |path: &Path| resolve(path) == resolve(map);
    let output = (arguments.out.as_ref()).zip(paths.first().and_then(|path| path.file_name()));
    if paths.iter().any(|path| is_map(path)) {
        return refuse("--source-map would overwrite the input");
    }
    if output.is_some_and(|(out, name)| is_map(&out.join(name))) {
        return refuse("--source-map would overwrite the output");
    }
    Ok(())
}

struct Job<'a> {
    arguments: &'a Rewrite,
    options: Options,
    host: &'a dyn Host,
    mirror: Option<Mirror>,
}

/// What became of one entry.
#[derive(Default)]
struct Report {
    diagnostics: Vec<Diagnostic>,
    /// Whether it had sugar; `None` if it was not source, or was refused.
    changed: Option<bool>,
    text: Vec<u8>,
    diff: String,
}

impl Job<'_> {
    /// Reports in the order of `entries`, whichever is done first.
    fn process_in_parallel(&self, entries: &[Entry], tally: &mut Tally) -> Result<(), Diagnostic> {
        let threads = self.arguments.jobs.map_or(0, NonZeroUsize::get).min(entries.len());
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(8 << 20).build();
        let progress = ProgressBar::new(entries.len() as u64);
        if let Ok(style) = ProgressStyle::with_template("{wide_bar} {pos}/{len} files") {
            progress.set_style(style);
        }
        let waiting = Mutex::new((0, BTreeMap::new(), tally));
        pool.map_err(Diagnostic::error)?.install(|| {
            (entries.iter().enumerate().par_bridge()).for_each(|(index, entry)| {
                let report = self.process(entry);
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

    fn process(&self, entry: &Entry) -> Report {
        let mut report = Report::default();
        let mut failures = Vec::new();
        if entry.is_source() {
            match Document::rewrite(entry, &self.options, self.host) {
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
        if let Some(path) = &self.arguments.source_map {
            let output = (self.mirror.as_ref()).map(|mirror| mirror.destination(entry));
            let json = source_map::to_json(&document, entry, output.as_deref(), path);
            write_named(path, json.as_bytes())?;
        }
        if let Some(mirror) = &self.mirror {
            mirror.write(entry, &document.into_bytes())?;
        } else if self.arguments.diff {
            report.diff = document.diff(entry.short_path());
        } else if !self.arguments.check {
            report.text = document.into_bytes();
        } else if changed {
            report.text = format!("would rewrite {}\n", terminal::escape(&entry.name())).into();
        }
        report.changed = Some(changed);
        Ok(())
    }
}

/// A file that the user named may be a link, a pipe or a device, which must not be replaced.
fn write_named(path: &Path, contents: &[u8]) -> Result<(), Diagnostic> {
    let written = match fs::metadata(path) {
        Ok(metadata) if !metadata.is_file() => fs::write(path, contents),
        _ => atomic::write(&resolve(path), contents, None),
    };
    written.map_err(|error| Diagnostic::io("cannot write it", &error).in_file(path.display()))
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

    /// Sums up for someone who is watching, and gives the exit status.
    fn finish(self, arguments: &Rewrite) -> i32 {
        let only_looking = arguments.check || arguments.diff;
        if only_looking || arguments.out.is_some() {
            let verb = if only_looking { "to rewrite" } else { "rewritten" };
            let Self { changed, unchanged, errors } = self;
            terminal::remark(&format!(
                "{changed} {verb}, {unchanged} without sugar, {errors} failed"
            ));
        }
        match self {
            Self { errors: 1.., .. } => FAILURE,
            Self { changed, .. } => i32::from(only_looking && changed > 0),
        }
    }
}
