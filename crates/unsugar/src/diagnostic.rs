//! Errors and warnings. Every range is in bytes of the source.

use crate::Rule;
use ruff_text_size::TextRange;
use std::ops::Range;

/// Why a source was refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub kind: ErrorKind,
    pub message: String,
    pub range: Range<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// CPython would not compile it.
    Syntax,
    /// It is larger or more deeply nested than unsugar accepts.
    Limit,
}

impl Error {
    pub(crate) fn syntax(message: impl Into<String>, range: TextRange) -> Self {
        Self { kind: ErrorKind::Syntax, message: message.into(), range: range.into() }
    }

    pub(crate) fn limit(message: impl Into<String>, range: TextRange) -> Self {
        Self { kind: ErrorKind::Limit, message: message.into(), range: range.into() }
    }
}

/// Something that was left as written, and why.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Warning {
    /// The rule that was not applied, or that would help.
    pub rule: Option<Rule>,
    pub message: String,
    pub range: Range<usize>,
}
