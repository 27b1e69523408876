//! From the output back to the source. Every range is in bytes.

use crate::Rule;
use std::ops::Range;
use unsugar_record::Operation;

/// A piece of the output, and the piece of the source that it stands for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mapping {
    pub generated: Range<usize>,
    pub original: Range<usize>,
    /// The rule that made it. `None` where the source's own construct was kept.
    pub rule: Option<Rule>,
}

/// A runtime call that performs an operation which the user wrote.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Site {
    pub rule: Rule,
    pub operation: Operation,
    /// The name of the operation's function, such as `contains`.
    pub function: &'static str,
    pub original: Range<usize>,
    /// The whole call.
    pub generated: Range<usize>,
    /// What the operation is one part of: a comparison chain, an augmented assignment, or the
    /// pattern of a `case`.
    pub within: Option<(Rule, Range<usize>)>,
}

#[derive(Debug, Clone, Default)]
pub struct SourceMap {
    /// Text that was copied unchanged, in output order.
    pub(crate) copied: Vec<Mapping>,
    /// Expressions and statements that were made or changed, in output order, outermost first.
    pub(crate) nodes: Vec<Mapping>,
    /// For each node, the one that encloses it.
    pub(crate) parents: Vec<Option<u32>>,
    /// Lines and headers that only keep a lowering's books, in output order.
    pub(crate) bookkeeping: Vec<Range<usize>>,
}

impl SourceMap {
    /// Text that was copied unchanged, in output order. The pieces do not overlap.
    pub fn copied(&self) -> &[Mapping] {
        &self.copied
    }

    /// Expressions and statements that were made or changed, in output order. They nest.
    pub fn nodes(&self) -> &[Mapping] {
        &self.nodes
    }

    /// The source that a syntax node of the output stands for. Never inverted.
    /// The runtime's binding stands for an empty range at the statement that follows it.
    pub fn original(&self, generated: Range<usize>) -> Range<usize> {
        if self.copied.is_empty() && self.nodes.is_empty() {
            return generated;
        }
        let first = self.node_around(generated.start..generated.start + 1);
        let whole = self.node_around(generated.clone());
        if let Some(node) = whole.filter(|node| node.generated == generated) {
            return node.original.clone();
        }
        let start = (self.copied_offset(generated.start))
            .or(first.map(|node| node.original.start))
            .unwrap_or_default();
        let last = generated.end.saturating_sub(1);
        let end = (self.copied_offset(last).map(|offset| offset + 1))
            .or_else(|| Some(self.node_around(last..generated.end)?.original.end))
            .unwrap_or_default();
        start..end.max(start)
    }

    /// Whether the output at `offset` is the source's own text.
    pub fn is_copied(&self, offset: usize) -> bool {
        self.nodes.is_empty() || self.copied_offset(offset).is_some()
    }

    /// Whether the output at `offset` cannot fail and stands for no step of the source, so that
    /// a debugger should not stop there.
    pub fn is_bookkeeping(&self, offset: usize) -> bool {
        let after = (self.bookkeeping).partition_point(|range| range.start <= offset);
        (self.bookkeeping[..after].last()).is_some_and(|range| offset < range.end)
    }

    fn copied_offset(&self, offset: usize) -> Option<usize> {
        let after = self.copied.partition_point(|piece| piece.generated.start <= offset);
        let piece = self.copied[..after].last().filter(|piece| offset < piece.generated.end)?;
        Some(piece.original.start + offset - piece.generated.start)
    }

    /// The innermost node that holds all of `range`.
    fn node_around(&self, range: Range<usize>) -> Option<&Mapping> {
        let after = self.nodes.partition_point(|node| node.generated.start <= range.start);
        let mut index = after.checked_sub(1)?;
        while self.nodes[index].generated.end < range.end {
            index = self.parents[index]? as usize;
        }
        Some(&self.nodes[index])
    }
}
