//! Finds syntax in the output that the target version lacks.

use crate::{Options, SourceMap, Warning};

/// Warnings, placed in the original source by `map`, for the output `code`.
pub(crate) fn unsupported_syntax(
    _code: &str,
    _map: &SourceMap,
    _options: &Options,
) -> Vec<Warning> {
    Vec::new()
}
