//! Jupyter notebooks. Only the sources of rewritten cells change; every other byte stays.

use super::document::rewrite_text;
use super::magics::{self, Masked};
use crate::diagnostic::Diagnostic;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use std::collections::BTreeSet;
use unsugar::Options;

#[derive(Deserialize)]
struct Notebook<'a> {
    #[serde(borrow)]
    cells: Vec<Cell<'a>>,
    #[serde(default)]
    metadata: Value,
}

#[derive(Deserialize)]
struct Cell<'a> {
    cell_type: String,
    #[serde(borrow)]
    source: &'a RawValue,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a cell's source must be text or a list of lines")]
enum Source {
    Text(String),
    Lines(Vec<String>),
}

pub struct RewrittenNotebook {
    pub json: String,
    /// The cells that changed: the number, and the source before and after.
    pub cells: Vec<(usize, String, String)>,
}

pub fn cell_name(notebook: &str, number: usize) -> String {
    format!("{notebook}:cell {number}")
}

pub fn rewrite(
    json: &str,
    name: &str,
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
) -> Result<RewrittenNotebook, Diagnostic> {
    let cells = code_cells(json)
        .map_err(|error| Diagnostic::error(format!("not a Jupyter notebook: {error}")))?;
    let options = Options {
        cell: true,
        reserved: private_names(cells.iter().map(|(_, _, source)| source.as_str())),
        ..options.clone()
    };
    let mut rewritten = RewrittenNotebook { json: String::new(), cells: Vec::new() };
    let mut copied = 0;
    for (number, raw, source) in cells {
        let in_cell = |diagnostic: Diagnostic| diagnostic.in_file(cell_name(name, number));
        let mut cell_warnings = Vec::new();
        let code = rewrite_cell(&source, &options, &mut cell_warnings).map_err(in_cell)?;
        warnings.extend(cell_warnings.into_iter().map(in_cell));
        let Some(code) = code else { continue };
        let start = raw.as_ptr().addr() - json.as_ptr().addr();
        rewritten.json += &json[copied..start];
        rewritten.json += &encode_like(raw, &code);
        copied = start + raw.len();
        rewritten.cells.push((number, source, code));
    }
    rewritten.json += &json[copied..];
    Ok(rewritten)
}

/// The words that start with `_`. Cells share their globals, so no cell's rewrite may take one.
fn private_names<'a>(sources: impl Iterator<Item = &'a str>) -> Vec<String> {
    let words = sources.flat_map(|source| source.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let names: BTreeSet<_> = words.filter(|word| word.starts_with('_')).collect();
    names.into_iter().map(str::to_owned).collect()
}

/// Each cell of Python: its number, its source as it stands in `json`, and that as text.
fn code_cells(json: &str) -> serde_json::Result<Vec<(usize, &str, String)>> {
    let Notebook { cells, metadata } = serde_json::from_str(json)?;
    let language =
        metadata["language_info"]["name"].as_str().or(metadata["kernelspec"]["language"].as_str());
    let is_python = language.is_none_or(|name| name.to_lowercase().contains("python"));
    ((1..).zip(cells))
        .filter(|(_, cell)| is_python && cell.cell_type == "code")
        .map(|(number, cell)| {
            let source = match serde_json::from_str(cell.source.get())? {
                Source::Text(text) => text,
                Source::Lines(lines) => lines.concat(),
            };
            Ok((number, cell.source.get(), source))
        })
        .collect()
}

/// `None` if the cell stays as it is.
fn rewrite_cell(
    source: &str,
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Option<String>, Diagnostic> {
    if magics::is_cell_magic(source) {
        return Ok(None);
    }
    let masked = Masked::new(source);
    let rewritten = match rewrite_text(&masked.text, options, warnings) {
        Err(_) if magics::is_automagic(source) => return Ok(None),
        result => result?,
    };
    if !rewritten.changed {
        return Ok(None);
    }
    let code = masked.restore(&rewritten.code);
    if code.is_none() {
        warnings.push(Diagnostic::warning(
            "left as written: a magic would no longer stand where IPython looks for one",
        ));
    }
    Ok(code)
}

/// `code` as JSON, laid out as `raw` was.
fn encode_like(raw: &str, code: &str) -> String {
    let Some(items) = raw.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) else {
        return Value::from(code).to_string();
    };
    let indent = &items[..items.len() - items.trim_start().len()];
    let closing = &items[items.trim_end().len()..];
    let lines = code.split_inclusive('\n').map(|line| format!("{indent}{}", Value::from(line)));
    format!("[{}{closing}]", lines.collect::<Vec<_>>().join(","))
}
