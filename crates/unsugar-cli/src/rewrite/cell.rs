//! One cell of a notebook, read as IPython reads it.

use super::automagics::Variables;
use super::document::rewrite_text;
use super::magics::{self, Masked, is_between_statements};
use crate::dedent;
use crate::diagnostic::Diagnostic;
use unsugar::Options;

/// `None` if the cell has nothing to rewrite. An error says why it must stay as written.
pub fn rewrite(
    source: &str,
    options: &Options,
    variables: &mut Variables,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Option<String>, Diagnostic> {
    let cell = dedent(&without_prompts(&dedent(source)));
    if cell.trim_start().starts_with("%%") {
        return Ok(None);
    }
    let automagic = variables.automagic(&cell);
    variables.learn(&if automagic.is_some() { format!("%{}", cell.trim()) } else { cell.clone() });
    match automagic {
        None => rewrite_python(&cell, options, warnings),
        // It reads as Python, and the name may have been bound where we did not look.
        Some((name, rest)) if rest.starts_with(['(', '[']) => {
            match rewrite_python(&cell, options, &mut Vec::new()) {
                Ok(Some(_)) => Err(Diagnostic::error(format!("IPython may take it for %{name}"))),
                _ => Ok(None),
            }
        }
        Some(_) => Ok(None),
    }
}

/// IPython runs each statement on its own, so a cell may start afresh part-way: after a reset,
/// which deletes the runtime, and at a `__future__` import. Each part is rewritten on its own.
fn rewrite_python(
    cell: &str,
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Option<String>, Diagnostic> {
    let masked = Masked::new(cell);
    let text = &masked.text;
    let mut code = String::new();
    let (mut part_start, mut line_start) = (0, 0);
    for line in text.split_inclusive('\n') {
        let here = line_start..line_start + line.len();
        line_start = here.end;
        let resets = magics::resets(masked.magic_in(line).unwrap_or(line));
        let starts_part = resets || line.starts_with("from __future__ import");
        if !starts_part || !is_between_statements(&text[..here.start]) {
            continue;
        }
        if line.starts_with([' ', '\t']) {
            return Err(Diagnostic::error("a reset inside a block would delete the runtime"));
        }
        code += &rewrite_text(text, part_start..here.start, options, warnings)?.code;
        part_start = if resets { here.end } else { here.start };
        code += &text[here.start..part_start];
    }
    code += &rewrite_text(text, part_start..text.len(), options, warnings)?.code;
    if code == *text {
        return Ok(None);
    }
    let misplaced =
        || Diagnostic::error("a magic would no longer stand where IPython looks for one");
    masked.restore(&code).map(Some).ok_or_else(misplaced)
}

/// A cell that was pasted from a terminal, without its `>>>` and `...`, or `In [1]:` and `...:`.
fn without_prompts(cell: &str) -> String {
    let first = cell.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with('#'));
    let prompt = match first.unwrap_or_default() {
        line if line.starts_with(">>>") => after_python_prompt,
        line if after_ipython_prompt(line).is_some() => after_ipython_prompt,
        _ => return cell.to_owned(),
    };
    let without = |line| prompt(line).map_or(line, |rest| rest.strip_prefix(' ').unwrap_or(rest));
    cell.split_inclusive('\n').map(without).collect()
}

fn after_python_prompt(line: &str) -> Option<&str> {
    line.strip_prefix(">>>").or(line.strip_prefix("..."))
}

fn after_ipython_prompt(line: &str) -> Option<&str> {
    match line.strip_prefix("In [") {
        Some(rest) => rest.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix("]:"),
        None => line.trim_start().strip_prefix("...")?.trim_start_matches('.').strip_prefix(':'),
    }
}
