//! Moves the syntax tree of rewritten text to the lines and columns of its source.

use super::retouch::{NOWHERE, POSITION, Retouch};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};
use ruff_source_file::LineIndex;
use ruff_text_size::TextSize;
use std::collections::HashMap;
use unsugar::{Function, Rewritten, Rule};

/// Returns the depth of the tree.
pub fn relocate(tree: &Bound<'_, PyAny>, rewritten: &Rewritten, source: &str) -> PyResult<usize> {
    let py = tree.py();
    let retouch = Retouch(py.import("_ast")?);
    let node_class = (retouch.0).getattr("AST")?.cast_into::<pyo3::types::PyType>()?;
    let (generated, original) = (Lines::new(&rewritten.code), Lines::new(source));
    let start_keys = [intern!(py, "lineno"), intern!(py, "col_offset")];
    let end_keys = [intern!(py, "end_lineno"), intern!(py, "end_col_offset")];
    let mut own_attributes = own_attributes(rewritten, source);
    let (mut generated_statements, mut static_attributes) = (Vec::new(), Vec::new());
    let mut deepest = 0;
    let mut pending = vec![(tree.clone(), 1, None)];
    while let Some((value, depth, block)) = pending.pop() {
        if let Ok(list) = value.cast::<PyList>() {
            pending.extend(list.iter().map(|item| (item, depth, Some(list.clone()))));
        } else if value.get_type().is_subclass(&node_class)? {
            deepest = deepest.max(depth);
            let fields = value.getattr(intern!(py, "__dict__"))?.cast_into::<PyDict>()?;
            if let Some(start) = generated.read(&fields, start_keys)? {
                let end = generated.read(&fields, end_keys)?.unwrap_or(start);
                if rewritten.map.is_bookkeeping(start) {
                    (POSITION.iter()).try_for_each(|key| fields.set_item(key, NOWHERE))?;
                } else {
                    let range = rewritten.map.original(start..end.max(start));
                    original.write(&fields, start_keys, range.start)?;
                    original.write(&fields, end_keys, range.end)?;
                }
                if let Some(block) = block {
                    if let Some(name) = own_attributes.remove(&start) {
                        static_attributes.push((block, name));
                    } else if fields.contains(intern!(py, "orelse"))?
                        && !rewritten.map.is_copied(start)
                    {
                        generated_statements.push(value.clone());
                    }
                }
            }
            // Every tree shares the nodes without fields, such as `Load`. IPython's tracebacks
            // give those a `parent`, which leads round in a circle.
            if value.getattr(intern!(py, "_fields"))?.is_truthy()? {
                pending.extend(fields.iter().map(|(_, child)| (child, depth + 1, None)));
            }
        }
    }
    for (block, name) in static_attributes {
        block.append(retouch.static_attribute(name)?)?;
    }
    for statement in generated_statements {
        if retouch.is(&statement, "While") {
            retouch.test_once_a_round(&statement)?;
        } else if retouch.is(&statement, "Try") {
            retouch.release_unseen(&statement)?;
        }
    }
    Ok(deepest)
}

/// The name in each `self.name = ...` that became a call, by where that call starts.
fn own_attributes<'s>(rewritten: &Rewritten, source: &'s str) -> HashMap<usize, &'s str> {
    let stores = (rewritten.sites.iter()).filter(|site| {
        cfg!(Py_3_13)
            && site.rule == Rule::Attribute
            && site.operation.function == Function::SetAttr
            && site.within.is_none()
    });
    stores
        .filter_map(|site| {
            let (object, name) = source[site.original.clone()].rsplit_once('.')?;
            (object.trim() == "self").then_some((site.generated.start, name.trim()))
        })
        .collect()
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
