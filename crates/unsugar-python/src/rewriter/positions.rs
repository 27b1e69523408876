//! Moves the syntax tree of rewritten text to the lines and columns of its source.

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};
use ruff_source_file::LineIndex;
use ruff_text_size::TextSize;
use unsugar::Rewritten;

/// The position of the compiler's own instructions, which give no line event.
const NOWHERE: isize = -1;

/// Returns the depth of the tree.
pub fn relocate(tree: &Bound<'_, PyAny>, rewritten: &Rewritten, source: &str) -> PyResult<usize> {
    let py = tree.py();
    let node_class = py.import("_ast")?.getattr("AST")?.cast_into::<pyo3::types::PyType>()?;
    let (generated, original) = (Lines::new(&rewritten.code), Lines::new(source));
    let start_keys = [intern!(py, "lineno"), intern!(py, "col_offset")];
    let end_keys = [intern!(py, "end_lineno"), intern!(py, "end_col_offset")];
    let mut deepest = 0;
    let mut pending = vec![(tree.clone(), 1)];
    while let Some((value, depth)) = pending.pop() {
        if let Ok(list) = value.cast::<PyList>() {
            pending.extend(list.iter().map(|item| (item, depth)));
        } else if value.get_type().is_subclass(&node_class)? {
            deepest = deepest.max(depth);
            let fields = value.getattr(intern!(py, "__dict__"))?.cast_into::<PyDict>()?;
            if let Some(start) = generated.read(&fields, start_keys)? {
                let end = generated.read(&fields, end_keys)?.unwrap_or(start);
                if rewritten.map.is_bookkeeping(start) {
                    (start_keys.iter().chain(&end_keys))
                        .try_for_each(|key| fields.set_item(key, NOWHERE))?;
                } else {
                    let range = rewritten.map.original(start..end.max(start));
                    original.write(&fields, start_keys, range.start)?;
                    original.write(&fields, end_keys, range.end)?;
                }
            }
            // Every tree shares the nodes without fields, such as `Load`. IPython's tracebacks
            // give those a `parent`, which leads round in a circle.
            if value.getattr(intern!(py, "_fields"))?.is_truthy()? {
                pending.extend(fields.iter().map(|(_, child)| (child, depth + 1)));
            }
        }
    }
    Ok(deepest)
}

/// The names of a node's line, from 1, and its column, in bytes.
type Keys<'a, 'py> = [&'a Bound<'py, PyString>; 2];

struct Lines {
    index: LineIndex,
    length: usize,
}

impl Lines {
    fn new(text: &str) -> Self {
        Self { index: LineIndex::from_source_text(text), length: text.len() }
    }

    /// Up to 3.11 the parts of an f-string can claim to be anywhere, so the offset is clamped.
    fn read(&self, fields: &Bound<'_, PyDict>, keys: Keys) -> PyResult<Option<usize>> {
        let (Some(line), Some(column)) = (fields.get_item(keys[0])?, fields.get_item(keys[1])?)
        else {
            return Ok(None);
        };
        let (line, column): (usize, isize) = (line.extract()?, column.extract()?);
        let start = self.index.line_starts().get(line.saturating_sub(1));
        let start = start.map_or(self.length, TextSize::to_usize);
        Ok(Some(start.saturating_add_signed(column).min(self.length)))
    }

    fn write(&self, fields: &Bound<'_, PyDict>, keys: Keys, offset: usize) -> PyResult<()> {
        let line = self.index.line_index(TextSize::new(offset as u32));
        let start = self.index.line_starts()[line.to_zero_indexed()];
        fields.set_item(keys[0], line.get())?;
        fields.set_item(keys[1], offset - start.to_usize())
    }
}
