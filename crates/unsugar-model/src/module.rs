//! Fills the modules `unsugar.operator` and `unsugar.builtins`, and finds their functions again.

use std::sync::LazyLock;

use pyo3::prelude::*;
use rustc_hash::FxHashMap;
use unsugar_cpython::{Builtin, Object, Raised};
use unsugar_record::Function;

use crate::Declaration;
use crate::helpers::{self, HELPERS};
use crate::operations::{BUILTINS, OPERATORS, OTHER_OPERATIONS};

pub fn fill_operator(module: &Bound<'_, PyModule>) -> PyResult<()> {
    for declaration in OPERATORS {
        add(module, declaration)?;
        let name = declaration.function.name();
        module.setattr(format!("__{}__", name.trim_end_matches('_')), module.getattr(name)?)?;
    }
    for declaration in OTHER_OPERATIONS.iter().chain(HELPERS) {
        add(module, declaration)?;
    }
    helpers::add_constants(module)
}

/// Shares with `operator` the functions that both modules have.
pub fn fill_builtins(module: &Bound<'_, PyModule>, operator: &Bound<'_, PyModule>) -> PyResult<()> {
    for function in [Function::GetAttr, Function::Iter, Function::Next] {
        module.setattr(function.name(), operator.getattr(function.name())?)?;
    }
    BUILTINS.iter().chain(helpers::BUILTINS).try_for_each(|declaration| add(module, declaration))
}

fn add(module: &Bound<'_, PyModule>, declaration: &'static Declaration) -> PyResult<()> {
    let created = declaration.builtin.create(Object::of(module), Object::of(&module.name()?));
    module.setattr(declaration.function.name(), created.map_err(Raised::fetch)?.into_bound())
}

fn tables() -> [&'static [Declaration]; 5] {
    [helpers::BUILTINS, BUILTINS, HELPERS, OTHER_OPERATIONS, OPERATORS]
}

impl Declaration {
    /// Only `with_runtime`, which belongs to the bindings, has none. Of `aiter` and `anext`, which
    /// differ between the two modules, this is the one in `unsugar.operator`.
    pub fn of(function: Function) -> Option<&'static Declaration> {
        static INDEX: LazyLock<FxHashMap<Function, &Declaration>> = LazyLock::new(|| {
            tables().into_iter().flatten().map(|declared| (declared.function, declared)).collect()
        });
        INDEX.get(&function).copied()
    }

    /// The declaration behind a function of either module.
    pub fn behind(callable: &Object) -> Option<&'static Declaration> {
        tables().into_iter().rev().find_map(|table| Builtin::find(table, callable))
    }
}
