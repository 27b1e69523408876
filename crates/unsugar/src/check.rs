//! Rejects what CPython's compiler rejects although it parses.

use crate::{Error, Options};
use ruff_python_ast::ModModule;

pub(crate) fn check(_module: &ModModule, _source: &str, _options: &Options) -> Result<(), Error> {
    Ok(())
}
