//! A place in the source where an operation is done.

use crate::{Function, Step};
use std::ops::Range;

/// What a site does, and to what. Every range is in bytes of the source.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Operation {
    pub function: Function,
    /// The source of each argument, with its parentheses, in the order of the function's
    /// parameters: `b` and then `a`, for `a in b`. `None` for one that the user did not write,
    /// such as a loop's cursor.
    pub operands: Vec<Option<Range<usize>>>,
}

/// Which of a site's operations are worth recording.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    /// One that is plain work on built-in types need only be counted.
    Notable,
    All,
}

/// One finished operation at a site.
#[derive(Debug, Clone)]
pub struct Record {
    /// The number that `_op.at` was given.
    pub site: u32,
    /// Tells apart the frames that are running at one time. The parts of `t[0] += x` are joined
    /// only if they agree on it.
    pub frame: usize,
    pub step: Step,
}
