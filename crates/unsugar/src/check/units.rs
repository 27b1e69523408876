//! The unit of code that the compiler is in: which statements it allows, and its stack of blocks.

use super::Checker;
use ruff_text_size::TextRange;
use std::mem;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Kind {
    #[default]
    Module,
    Class,
    Function,
    AsyncFunction,
    Comprehension,
    Annotation,
    /// Type parameters, their bounds, or the value of a `type` statement.
    Typing,
}

/// An entry of the compiler's stack of blocks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Block {
    Loop,
    ExceptStar,
    Other,
}

#[derive(Default)]
pub(super) struct Unit {
    pub kind: Kind,
    pub blocks: Vec<Block>,
    /// The first statement to fill the stack of blocks, which a generator's own block overflows.
    pub fullest_block: Option<TextRange>,
    pub returns_value: Option<TextRange>,
    pub yields: bool,
    pub awaits: bool,
    pub inside_try: bool,
    pub inside_iterable: bool,
}

impl Unit {
    pub fn is_function(&self) -> bool {
        matches!(self.kind, Kind::Function | Kind::AsyncFunction)
    }
}

impl Checker<'_> {
    /// Runs `visit` in a new unit, and returns what that unit came to hold.
    pub(super) fn within(&mut self, kind: Kind, visit: impl FnOnce(&mut Self)) -> Unit {
        let inner = Unit { kind, inside_iterable: self.unit.inside_iterable, ..Unit::default() };
        let outer = mem::replace(&mut self.unit, inner);
        visit(self);
        mem::replace(&mut self.unit, outer)
    }
}
