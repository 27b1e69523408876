//! A place in the source where an operation is done.

use crate::Function;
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
