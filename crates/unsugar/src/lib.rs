//! Rewrites Python's syntactic sugar into the plain calls that it stands for.
#![forbid(unsafe_code)]

mod check;
mod diagnostic;
mod options;
mod rule;
mod source_map;
mod standalone;
mod target;

pub use diagnostic::{Error, ErrorKind, Warning};
pub use options::{Binding, Options, Version};
pub use rule::{Rule, RuleSet, UnknownRule};
pub use source_map::{Mapping, Site, SourceMap};
pub use standalone::runtime_loader;

/// The largest source that is accepted, in bytes.
pub const MAX_SOURCE_BYTES: usize = 32 << 20;

/// The result of a rewrite.
#[derive(Debug, Clone, Default)]
pub struct Rewritten {
    pub code: String,
    /// False if there was nothing to rewrite; `code` is then the source.
    pub changed: bool,
    pub warnings: Vec<Warning>,
    /// Empty unless [`Options::source_map`] is set.
    pub map: SourceMap,
    /// Empty unless [`Options::source_map`] is set.
    pub sites: Vec<Site>,
    /// The name by which `code` calls the runtime: `_op`, unless the source uses that name.
    pub runtime_name: String,
}

/// Rewrites one module. `source` is decoded text without a byte order mark.
pub fn rewrite(source: &str, options: &Options) -> Result<Rewritten, Error> {
    let parsed = ruff_python_parser::parse_module(source)
        .map_err(|error| Error::syntax(error.error.to_string(), error.location))?;
    check::check(&parsed, source, options)?;
    Ok(Rewritten {
        code: source.to_owned(),
        runtime_name: "_op".to_owned(),
        ..Rewritten::default()
    })
}
