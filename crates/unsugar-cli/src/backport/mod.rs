//! `unsugar backport`.

mod helpers;
mod metadata;
mod tags;
mod wheel;

use crate::Host;
use crate::args::Backport;
use crate::diagnostic::Diagnostic;
use crate::exclusions::Exclusions;
use crate::rewrite::batch::{Batch, Words};
use crate::rewrite::document::{Document, placed, refusal};
use crate::rewrite::walk::{Entry, Kind, has_extension, is_notebook};
use crate::settings::{Flags, Settings};
use helpers::HelpersFile;
use std::collections::BTreeSet;
use std::sync::Mutex;
use unsugar::{BackportOptions, Version};

const WORDS: Words = Words { verb: "back-port", done: "back-ported", unchanged: "unchanged" };

pub fn main(arguments: &Backport, host: &dyn Host) -> Result<i32, Diagnostic> {
    let files = &arguments.files;
    let flags = Flags {
        exclude: files.exclude.patterns.clone(),
        target_version: arguments.target_version,
        ..Flags::default()
    };
    let Settings { exclude, target_version, .. } = Settings::new(flags, &files.paths)?;
    let target = target_version.ok_or_else(|| {
        Diagnostic::error("name the oldest Python with --target-version 3.N, or with target-version in [tool.unsugar]")
    })?;
    let wheels = files.paths.iter().filter(|path| has_extension(path, "whl")).count();
    check_usage(arguments, wheels)?;
    let mut batch = Batch::new(files, WORDS)?;
    let task = Task { arguments, target, exclude: &exclude, host };
    if wheels == 0 {
        task.tree(&mut batch)?;
    } else {
        for path in &files.paths {
            let failure = wheel::backport(path, &task, &mut batch).err();
            batch.report(failure.map(|failure| failure.in_file(path.display())));
        }
    }
    Ok(batch.finish())
}

fn check_usage(
    Backport { files, helpers, .. }: &Backport,
    wheels: usize,
) -> Result<(), Diagnostic> {
    let is_printed = files.out.is_none() && !files.only_looking();
    Err(Diagnostic::error(match wheels {
        1.. if wheels < files.paths.len() => "give either wheels or source, not both",
        1.. if is_printed => "a wheel needs --out DIR, --diff or --check",
        _ if is_printed && helpers.is_some() => "--helpers needs --out DIR to write the module in",
        _ if files.paths.iter().any(|path| is_notebook(path)) => "notebooks are not back-ported",
        _ => return Ok(()),
    }))
}

struct Task<'a> {
    arguments: &'a Backport,
    target: Version,
    exclude: &'a Exclusions,
    host: &'a dyn Host,
}

/// What the files need, taken together.
#[derive(Default)]
struct Needs {
    helpers: BTreeSet<&'static str>,
    requirements: BTreeSet<&'static str>,
}

impl Task<'_> {
    fn tree(&self, batch: &mut Batch<'_>) -> Result<(), Diagnostic> {
        let files = &self.arguments.files;
        let mut entries = batch.collect(self.exclude, self.host);
        for entry in &mut entries {
            match entry.kind {
                Kind::Stub => entry.kind = Kind::Python,
                Kind::Notebook => entry.kind = Kind::OtherFile,
                _ => {}
            }
        }
        let helpers = (self.arguments.helpers.as_deref())
            .map(|module| HelpersFile::in_tree(module, &files.paths, &entries))
            .transpose()?;
        batch.mirror(&entries)?;
        let needs = self.run(batch, &entries, |_, _| {})?;
        if let (Some(helpers), Some(out)) = (helpers, &files.out) {
            batch.report(helpers.write(out, &needs.helpers).err());
        }
        if !needs.requirements.is_empty() && !files.only_looking() {
            let packages = Vec::from_iter(needs.requirements).join(", and ");
            crate::terminal::remark(&format!("The output needs {packages}"));
        }
        Ok(())
    }

    /// Back-ports the source among `entries`, and shows each result to `look`.
    fn run(
        &self,
        batch: &mut Batch<'_>,
        entries: &[Entry],
        look: impl Fn(&Entry, &Document) + Sync,
    ) -> Result<Needs, Diagnostic> {
        let needs = Mutex::new(Needs::default());
        batch.run(entries, &|entry| {
            let mut options = BackportOptions::new(self.target);
            options.is_stub = has_extension(&entry.path, "pyi");
            options.helpers.clone_from(&self.arguments.helpers);
            let document = Document::convert(entry, self.host, |text, document| {
                let result =
                    unsugar::backport(text, &options).map_err(|error| refusal(text, 0, &error))?;
                document.warnings = placed(text, 0, &result.warnings);
                document.output = result.changed.then_some(result.code);
                let mut needs = needs.lock().expect("extending a set does not panic");
                needs.helpers.extend(result.helpers);
                needs.requirements.extend(result.requirements);
                Ok(())
            })?;
            look(entry, &document);
            Ok(document)
        })?;
        Ok(needs.into_inner().unwrap_or_default())
    }
}
