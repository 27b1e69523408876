//! What lowering has produced so far.

use super::{Lowerer, Origin};
use crate::Warning;
use crate::code::Line;
use ruff_text_size::TextSize;
use std::cell::Cell;

#[derive(Default)]
pub(super) struct Output<'a> {
    /// The blocks that are open, one after the other.
    pub lines: Vec<Line<'a>>,
    pub warnings: Vec<Warning>,
    pub insertions: Vec<(TextSize, &'a str)>,
    counts: Cell<Counts>,
}

/// How much has been generated.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Counts {
    pub nodes: usize,
    pub runtime_uses: usize,
    pub strings: usize,
    /// A bit for each module of the standard library that is used.
    pub library: u16,
}

impl Output<'_> {
    pub fn count(&self, change: impl FnOnce(&mut Counts)) {
        let mut counts = self.counts.get();
        change(&mut counts);
        self.counts.set(counts);
    }

    pub fn checkpoint(&self) -> ([usize; 3], Counts) {
        ([self.lines.len(), self.warnings.len(), self.insertions.len()], self.counts.get())
    }

    pub fn rewind(&mut self, ([lines, warnings, insertions], counts): ([usize; 3], Counts)) {
        self.insertions.truncate(insertions);
        self.lines.truncate(lines);
        self.warnings.truncate(warnings);
        self.counts.set(counts);
    }
}

impl<'a> Lowerer<'a> {
    /// Adds `text` before the source at `offset`, wherever that is copied.
    pub fn insert_in_text(&mut self, offset: TextSize, text: &'a str) {
        self.output.insertions.push((offset, text));
    }

    pub fn counts(&self) -> Counts {
        self.output.counts.get()
    }

    /// For a lowering that may only take text away.
    pub fn count_as_changed(&self) {
        self.output.count(|counts| counts.nodes += 1);
    }

    pub fn warn(&mut self, at: Origin, why: &str) {
        self.output.warnings.push(Warning {
            rule: Some(at.rule),
            message: format!("left as written: {why}"),
            range: at.range.into(),
        });
    }
}
