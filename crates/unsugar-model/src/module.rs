//! Fills the modules `unsugar.operator` and `unsugar.builtins`.

use pyo3::prelude::*;

use crate::helpers::{self, HELPERS};
use crate::operations::{BUILTINS, OPERATORS, OTHER_OPERATIONS};
use crate::raw::{Function, Object, Raised, slot};

pub fn fill_operator(module: &Bound<'_, PyModule>) -> PyResult<()> {
    slot::learn_stock_functions(module.py())?;
    for function in OPERATORS {
        add(module, function)?;
        let alias = format!("__{}__", function.name.trim_end_matches('_'));
        module.setattr(alias, module.getattr(function.name)?)?;
    }
    for function in OTHER_OPERATIONS.iter().chain(HELPERS) {
        add(module, function)?;
    }
    helpers::add_constants(module)
}

/// Shares with `operator` the functions that both modules have.
pub fn fill_builtins(module: &Bound<'_, PyModule>, operator: &Bound<'_, PyModule>) -> PyResult<()> {
    for name in ["getattr", "iter", "next"] {
        module.setattr(name, operator.getattr(name)?)?;
    }
    BUILTINS.iter().chain(helpers::BUILTINS).try_for_each(|function| add(module, function))
}

fn add(module: &Bound<'_, PyModule>, function: &'static Function) -> PyResult<()> {
    let created = function.create(Object::of(module), Object::of(&module.name()?));
    module.setattr(function.name, created.map_err(Raised::fetch)?.into_bound())
}

/// The declaration behind a function of either module.
pub fn find_function(callable: &Object) -> Option<&'static Function> {
    let tables = [OPERATORS, OTHER_OPERATIONS, HELPERS, BUILTINS, helpers::BUILTINS];
    tables.into_iter().find_map(|table| Function::find(table, callable))
}
