//! Watching: the source with a probe around each value, and its control flow left to CPython.
//!
//! ```text
//! for x in xs:           for x in 1(xs):
//!     total += x             2(x)
//!                            total = 5(4(3(total), 6(x)))
//! ```
//!
//! A probe is written as a number, and the caller puts it in that constant's place in the compiled
//! code. So the program has no name that it did not have.

mod expression;
mod outline;
mod statement;
mod writer;

use crate::layout::Layout;
use crate::scope::Scopes;
use crate::{Error, Options, Rewritten};
use bumpalo::Bump;
use ruff_python_ast::ModModule;
use unsugar_record::{Outline, Probe};

/// A module as it is to be compiled for `unsugar why`.
#[derive(Debug)]
pub struct Watched {
    /// Not for reading. Its map leads back to the source.
    pub rewritten: Rewritten,
    pub outline: Outline,
    /// The one at index `n` is written as [`FIRST_PROBE`](unsugar_record::FIRST_PROBE) + `n`.
    pub probes: Vec<Probe>,
}

pub(crate) fn watch(
    module: &ModModule,
    layout: &Layout<'_>,
    options: &Options,
) -> Result<Watched, Error> {
    let arena = Bump::new();
    let scopes = Scopes::analyse(module, options.target, &arena)?;
    let outline = outline::of(module, layout, &scopes, options);
    let mut writer = writer::Writer::new(options);
    writer.module(outline.node(0));
    let (rewritten, probes) = writer.finish();
    Ok(Watched { rewritten, outline, probes })
}
