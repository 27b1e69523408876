//! Jupyter notebooks. Only the sources of rewritten cells change; every other byte stays.

use super::automagics::Variables;
use super::cell;
use super::magics::is_word;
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
    let strict = strict(json);
    let cells = code_cells(&strict)
        .map_err(|error| Diagnostic::error(format!("not a Jupyter notebook: {error}")))?;
    let options = Options {
        cell: true,
        reserved: private_names(cells.iter().map(|(_, _, source)| source.as_str())),
        ..options.clone()
    };
    let mut rewritten = RewrittenNotebook { json: String::new(), cells: Vec::new() };
    let (mut copied, mut variables) = (0, Variables::default());
    for (number, raw, source) in cells {
        let in_cell = |diagnostic: Diagnostic| diagnostic.in_file(cell_name(name, number));
        let mut cell_warnings = Vec::new();
        let code = cell::rewrite(&source, &options, &mut variables, &mut cell_warnings);
        // The other cells run, whatever is wrong with this one.
        let code = code.unwrap_or_else(|error| {
            cell_warnings = vec![error.into_warning("the cell is left as written")];
            None
        });
        warnings.extend(cell_warnings.into_iter().map(in_cell));
        let Some(code) = code else { continue };
        let start = raw.as_ptr().addr() - strict.as_ptr().addr();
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
    let words = sources.flat_map(|source| source.split(|c| !is_word(c)));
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

/// Python writes `NaN` and `Infinity`, which JSON lacks. This puts a number of the same length in
/// their place.
fn strict(json: &str) -> String {
    let mut strict = String::with_capacity(json.len());
    let (mut in_string, mut is_escaped) = (false, false);
    while let Some(c) = json[strict.len()..].chars().next() {
        let rest = &json[strict.len()..];
        match ["NaN", "Infinity"].iter().find(|word| !in_string && rest.starts_with(**word)) {
            Some(word) => strict += &"1".repeat(word.len()),
            None => strict.push(c),
        }
        in_string ^= c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
    }
    strict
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
