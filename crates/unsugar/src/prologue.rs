//! What must stand first in a block: its docstring, and a module's `__future__` imports.

use ruff_python_ast::{ModModule, Stmt, StmtImportFrom};

/// The docstring, if there is one, and the other statements.
pub(crate) fn split_docstring(body: &[Stmt]) -> (&[Stmt], &[Stmt]) {
    let is_docstring =
        |stmt: &Stmt| stmt.as_expr_stmt().is_some_and(|stmt| stmt.value.is_string_literal_expr());
    body.split_at(usize::from(body.first().is_some_and(is_docstring)))
}

pub(crate) fn is_future(import: &StmtImportFrom) -> bool {
    import.level == 0 && import.module.as_deref() == Some("__future__")
}

/// The `__future__` imports that open the module.
pub(crate) fn future_imports(module: &ModModule) -> impl Iterator<Item = &StmtImportFrom> {
    let (_, rest) = split_docstring(&module.body);
    rest.iter().map_while(|stmt| stmt.as_import_from_stmt().filter(|import| is_future(import)))
}

/// How many statements the module's docstring and `__future__` imports are.
pub(crate) fn length(module: &ModModule) -> usize {
    split_docstring(&module.body).0.len() + future_imports(module).count()
}

/// `from __future__ import annotations`
pub(crate) fn postpones_annotations(module: &ModModule) -> bool {
    let mut features = future_imports(module).flat_map(|import| &import.names);
    features.any(|feature| feature.name.as_str() == "annotations")
}
