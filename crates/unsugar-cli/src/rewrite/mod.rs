//! `unsugar rewrite`.

mod automagics;
pub(crate) mod batch;
mod cell;
mod diff;
pub(crate) mod document;
mod magics;
mod mirror;
mod notebook;
mod source_map;
pub(crate) mod walk;

use crate::args::Rewrite;
use crate::diagnostic::Diagnostic;
use crate::paths::resolve;
use crate::settings::{Flags, Settings};
use crate::{Host, atomic};
use batch::{Batch, Words};
use document::Document;
use std::fs;
use std::path::Path;
use unsugar::{Binding, Options, Style};

const WORDS: Words = Words { verb: "rewrite", done: "rewritten", unchanged: "without sugar" };

pub fn main(arguments: &Rewrite, host: &dyn Host) -> Result<i32, Diagnostic> {
    let flags = Flags {
        exclude: arguments.files.exclude.patterns.clone(),
        style: arguments.style,
        target_version: arguments.target_version,
        ..arguments.selection.flags()
    };
    let settings = Settings::new(flags, &arguments.files.paths)?;
    if settings.style == Style::Plain && arguments.runtime.module.is_some() {
        return Err(Diagnostic::error(
            "plain style calls no runtime; --runtime needs --style exact",
        ));
    }
    let options = Options {
        rules: settings.rules,
        style: settings.style,
        target: settings.target_version.unwrap_or_else(|| host.version()),
        binding: if arguments.standalone { Binding::Standalone } else { Binding::Import },
        runtime: arguments.runtime.module.clone(),
        source_map: arguments.source_map.is_some(),
        ..Options::default()
    };
    let mut batch = Batch::new(&arguments.files, WORDS)?;
    check_source_map(arguments)?;
    let entries = batch.collect(&settings.exclude, host);
    batch.mirror(&entries)?;
    if arguments.source_map.is_some() {
        atomic::defer_interrupts();
    }
    batch.run(&entries, &|entry| {
        let document = Document::rewrite(entry, &options, host)?;
        if let Some(path) = &arguments.source_map {
            let output = arguments.files.out.as_ref().map(|out| out.join(&entry.relative));
            let json = source_map::to_json(&document, entry, output.as_deref(), path);
            write_named(path, json.as_bytes())?;
        }
        Ok(document)
    })?;
    Ok(batch.finish())
}

fn check_source_map(arguments: &Rewrite) -> Result<(), Diagnostic> {
    let paths = &arguments.files.paths;
    let refuse = |message| Err(Diagnostic::error(message));
    let Some(map) = &arguments.source_map else {
        return Ok(());
    };
    if arguments.files.are_many() || paths.iter().any(|path| walk::is_notebook(path)) {
        return refuse("--source-map takes one Python file");
    }
    let is_map = |path: &Path| resolve(path) == resolve(map);
    let output =
        (arguments.files.out.as_ref()).zip(paths.first().and_then(|path| path.file_name()));
    if paths.iter().any(|path| is_map(path)) {
        return refuse("--source-map would overwrite the input");
    }
    if output.is_some_and(|(out, name)| is_map(&out.join(name))) {
        return refuse("--source-map would overwrite the output");
    }
    Ok(())
}

/// A file that the user named may be a link, a pipe or a device, which must not be replaced.
fn write_named(path: &Path, contents: &[u8]) -> Result<(), Diagnostic> {
    let written = match fs::metadata(path) {
        Ok(metadata) if !metadata.is_file() => fs::write(path, contents),
        _ => atomic::write(&resolve(path), contents, None),
    };
    written.map_err(|error| Diagnostic::io("cannot write it", &error).in_file(path.display()))
}
