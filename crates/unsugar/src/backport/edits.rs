//! Changes to a text, which keep its comments.

use crate::layout::Layout;
use ruff_text_size::{Ranged, TextRange, TextSize};
use std::ops::Range;

type Edit = (TextRange, String);

/// Of two insertions at one place, the one that was made first stands first.
pub(super) struct Edits<'a> {
    layout: &'a Layout<'a>,
    /// Whole lines, which go before anything else at their place.
    lines: Vec<Edit>,
    within: Vec<Edit>,
}

impl<'a> Edits<'a> {
    pub fn new(layout: &'a Layout<'a>) -> Self {
        Self { layout, lines: Vec::new(), within: Vec::new() }
    }

    pub fn count(&self) -> usize {
        self.within.len()
    }

    pub fn insert(&mut self, offset: TextSize, text: impl Into<String>) {
        self.within.push((TextRange::empty(offset), text.into()));
    }

    /// A comment that would be lost goes above its statement.
    pub fn replace(&mut self, node: impl Ranged, text: impl Into<String>) {
        let (range, text) = (node.range(), text.into());
        for comment in self.layout.comments_in(range) {
            let line = self.layout.line(range.start());
            let (indent, words) = (self.layout.indent(line), &self.layout.source[*comment]);
            if !text.contains(words) {
                let above = TextRange::empty(line.code.start() - TextSize::of(indent));
                self.lines.push((above, [indent, words, self.layout.newline].concat()));
            }
        }
        self.within.push((range, text));
    }

    /// Adds a statement above the one at `offset` and the comments that touch that.
    pub fn put_above(&mut self, offset: TextSize, statement: &str) {
        let line = self.layout.line(offset);
        if line.code.start() != offset {
            return self.lines.push((TextRange::empty(offset), format!("{statement}; ")));
        }
        let text = [self.layout.indent(line), statement, self.layout.newline].concat();
        self.lines.push((TextRange::empty(self.layout.above(line)), text));
    }

    /// What parts a new simple statement from the one at `offset`, which follows it.
    pub fn separator(&self, offset: TextSize) -> String {
        let line = self.layout.line(offset);
        match line.code.start() == offset {
            true => [self.layout.newline, self.layout.indent(line)].concat(),
            false => "; ".to_owned(),
        }
    }

    /// The text of `range` with the edits since there were `count`, which are then forgotten.
    pub fn take(&mut self, count: usize, range: TextRange) -> String {
        Changes::new(self.within.split_off(count)).apply_in(self.layout.source, range)
    }

    /// `header` goes before everything else at its place.
    pub fn finish(self, header: Option<Edit>) -> Changes {
        Changes::new(header.into_iter().chain(self.lines).chain(self.within).collect())
    }
}

/// Edits in the order of the text.
pub(super) struct Changes(Vec<Edit>);

impl Changes {
    fn new(mut edits: Vec<Edit>) -> Self {
        edits.sort_by_key(|(range, _)| (range.start(), range.end()));
        Self(edits)
    }

    pub fn apply(&self, source: &str) -> String {
        self.apply_in(source, TextRange::up_to(TextSize::of(source)))
    }

    fn apply_in(&self, source: &str, whole: TextRange) -> String {
        let (mut text, mut copied) = (String::new(), whole.start());
        for (range, replacement) in &self.0 {
            for piece in [&source[TextRange::new(copied, range.start())], replacement] {
                // Keeps `return(a)|b` from becoming `return_op.union((a), b)`.
                let is_word = |c: char| c.is_alphanumeric() || c == '_';
                if text.ends_with(is_word) && piece.starts_with(is_word) {
                    text.push(' ');
                }
                text += piece;
            }
            copied = range.end();
        }
        text + &source[TextRange::new(copied, whole.end())]
    }

    /// Where the start of a range of the edited text came from.
    pub fn original(&self, edited: Range<usize>) -> TextRange {
        let mut offset = TextSize::new(edited.start as u32);
        let mut copied = TextSize::default();
        for (range, replacement) in &self.0 {
            let (kept, added) = (range.start() - copied, TextSize::of(replacement));
            if offset < kept + added {
                return TextRange::empty(copied + offset.min(kept));
            }
            (offset, copied) = (offset - kept - added, range.end());
        }
        TextRange::empty(copied + offset)
    }
}
