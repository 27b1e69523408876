//! Lowers each construct that the target lacks, and only those.
//!
//! The rewriter's own [`rules`] go first, on the constructs that need statements. What is left can
//! be done where it stands, by [`edits`] to the text that one [`walk`] collects.

mod aliases;
mod annotations;
mod bindings;
mod edits;
mod generic_aliases;
mod guards;
mod header;
mod imports;
mod lazy_imports;
mod library;
mod looks;
mod newer_uses;
mod punctuation;
mod replacements;
mod rules;
mod single_dispatch;
mod type_parameters;
mod unions;
mod walk;

use crate::{Error, ErrorKind, Version, Warning, standalone, target};
use std::collections::BTreeSet;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct BackportOptions {
    /// The oldest Python that will run the output.
    pub target: Version,
    /// The source is a `.pyi` file, which only type checkers read.
    pub is_stub: bool,
    /// The module that the output takes its helpers from, in place of a prelude of its own.
    /// [`helpers_module`] gives its source.
    pub helpers: Option<String>,
}

impl BackportOptions {
    pub fn new(target: Version) -> Self {
        Self { target, is_stub: false, helpers: None }
    }
}

#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Backported {
    pub code: String,
    /// False if the target lacks nothing that can be back-ported; `code` is then the source.
    pub changed: bool,
    pub warnings: Vec<Warning>,
    /// The helpers that `code` calls.
    pub helpers: BTreeSet<&'static str>,
    /// The packages that `code` needs, as the values of `Requires-Dist`.
    pub requirements: BTreeSet<&'static str>,
}

/// Back-ports one module. `source` is decoded text without a byte order mark.
///
/// ```
/// use unsugar::{BackportOptions, Version};
///
/// let source = "try: run()\nexcept KeyError, OSError: pass\n";
/// let backported = unsugar::backport(source, &BackportOptions::new(Version(9)))?;
/// assert_eq!(backported.code, "try: run()\nexcept (KeyError, OSError): pass\n");
/// # Ok::<(), unsugar::Error>(())
/// ```
///
/// # Errors
///
/// Those of [`rewrite`](crate::rewrite), and if the output would not compile on the target.
pub fn backport(source: &str, options: &BackportOptions) -> Result<Backported, Error> {
    let mut shown_strings = Vec::new();
    let (lowered, edited) = loop {
        let lowered = rules::lower(source, options.target, &shown_strings)?;
        let edited = walk::edit(&lowered, options)?;
        // A string that shows the text of its fields must be taken apart before they are edited.
        if edited.shown_strings.is_empty() || !shown_strings.is_empty() {
            break (lowered, edited);
        }
        shown_strings.extend(edited.shown_strings.iter().map(|range| lowered.original(*range)));
    };
    let code = edited.edits.apply(&lowered.code);
    let refuse = |message, range| Error {
        kind: ErrorKind::Syntax,
        message: format!("cannot be back-ported: {message}"),
        range: lowered.original(edited.edits.original(range)).into(),
    };
    let gaps = crate::with_parsed(&code, options.target, |parsed, layout| {
        crate::check::check(parsed, &code, &rules::options(options.target))?;
        Ok(target::gaps(parsed.syntax(), layout, options.target))
    });
    let gaps = gaps.map_err(|error| refuse(error.message, error.range))?;
    if let Some(gap) = gaps.first() {
        return Err(refuse(gap.syntax.complaint(options.target), gap.range.into()));
    }
    let mut warnings = lowered.warnings.clone();
    warnings.extend(edited.warnings.into_iter().map(|(range, message)| Warning {
        rule: None,
        message,
        range: lowered.original(range).into(),
    }));
    warnings.sort_by_key(|warning| warning.range.start);
    warnings.dedup();
    Ok(Backported {
        changed: code != source,
        code,
        warnings,
        requirements: edited.needs.requirements(),
        helpers: edited.needs.helpers,
    })
}

/// The source of a module for [`BackportOptions::helpers`]. It keeps the helpers of `earlier`, a
/// module that this function made, so that code from an earlier run goes on working.
pub fn helpers_module(helpers: &BTreeSet<&'static str>, earlier: &str) -> String {
    standalone::BACKPORT.module(helpers, earlier)
}
