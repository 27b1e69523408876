//! `--source-map`: the rewriter's map as Source Map v3.
//!
//! The `sourcemap` crate would replace only `mappings`, and bring some forty crates with it.

use super::document::Document;
use super::walk::{Entry, Kind};
use crate::paths::resolve;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use ruff_source_file::UniversalNewlines;
use std::ffi::OsStr;
use std::path::{Component, Path, PathBuf};
use unsugar::SourceMap;

const ESCAPED_IN_URLS: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// Files are named by URLs, relative to `location`, where it will be saved.
pub fn to_json(
    document: &Document,
    entry: &Entry,
    output: Option<&Path>,
    location: &Path,
) -> String {
    let source = document.text();
    let generated = document.output.as_deref().unwrap_or(&source);
    let name = match entry.kind {
        Kind::Python => relative(&entry.path, location),
        _ => entry.name().into_owned(),
    };
    let mut json = serde_json::json!({
        "version": 3,
        "sources": [name],
        "sourcesContent": [source],
        "names": [],
        "mappings": mappings(generated, &source, &document.map),
    });
    if let Some(output) = output {
        json["file"] = relative(output, location).into();
    }
    format!("{json}\n")
}

fn relative(path: &Path, location: &Path) -> String {
    let (path, location) = (resolve(path), resolve(location));
    let mut up = PathBuf::new();
    for ancestor in location.ancestors().skip(1) {
        if let Ok(down) = path.strip_prefix(ancestor) {
            return url(&up.join(down));
        }
        up.push("..");
    }
    // It is on another drive.
    format!("file:///{}", url(&path))
}

fn url(path: &Path) -> String {
    let segment =
        |name: &OsStr| percent_encode(name.as_encoded_bytes(), ESCAPED_IN_URLS).to_string();
    let names = path.components().filter(|part| *part != Component::RootDir);
    names.map(|name| segment(name.as_os_str())).collect::<Vec<_>>().join("/")
}

/// One segment for each word and each mark of the output.
fn mappings(generated: &str, source: &str, map: &SourceMap) -> String {
    let targets: Vec<_> = word_starts(source).collect();
    let mut encoded = Vec::new();
    let (mut last, mut last_target) = (Position::default(), Position::default());
    for here in word_starts(generated) {
        let offset = map.original(here.offset..here.offset + 1).start;
        let after = targets.partition_point(|target| target.offset <= offset);
        let target = targets.get(after.saturating_sub(1)).copied().unwrap_or_default();
        if here.line > last.line {
            encoded.extend((last.line..here.line).map(|_| b';'));
            last.column = 0;
        } else if !encoded.is_empty() {
            encoded.push(b',');
        }
        for step in [
            here.column - last.column,
            0,
            target.line - last_target.line,
            target.column - last_target.column,
        ] {
            vlq::encode(step, &mut encoded).expect("writing to memory");
        }
        (last, last_target) = (here, target);
    }
    String::from_utf8_lossy(&encoded).into_owned()
}

/// Lines and columns count from 0, columns in UTF-16 units.
#[derive(Clone, Copy, Default)]
struct Position {
    offset: usize,
    line: i64,
    column: i64,
}

fn word_starts(text: &str) -> impl Iterator<Item = Position> {
    (0..).zip(text.universal_newlines()).flat_map(|(number, line)| {
        let (mut column, mut in_word) = (0, false);
        let start = line.start().to_usize();
        line.as_str().char_indices().filter_map(move |(index, c)| {
            let position = Position { offset: start + index, line: number, column };
            let continues = in_word;
            in_word = c.is_alphanumeric() || c == '_';
            column += c.len_utf16() as i64;
            (!(c.is_whitespace() || (continues && in_word))).then_some(position)
        })
    })
}
