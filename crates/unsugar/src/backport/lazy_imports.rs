//! `lazy import json` → `_lazy("json", "import json")`
//!
//! Each use becomes `_lazy.json`, and the first one runs the statement.
//!
//! <https://peps.python.org/pep-0810/>

use super::bindings::Meaning;
use super::imports::module_of;
use super::walk::{Porter, When};
use crate::scope::{Variable, imported_name};
use crate::target::Syntax;
use ruff_python_ast::{Alias, ExprName, Stmt};
use ruff_text_size::Ranged;

impl<'a> Porter<'a> {
    pub fn lazy_import(&mut self, stmt: &'a Stmt) {
        let (aliases, opening) = match stmt {
            Stmt::ImportFrom(import) => {
                (&import.names, format!("from {} import", module_of(import)))
            }
            Stmt::Import(import) => (&import.names, "import".to_owned()),
            _ => return,
        };
        let mut statements = Vec::new();
        for alias in aliases {
            let (name, variable) = (imported_name(alias), self.variable(imported_name(alias)));
            let binds_as = alias.asname.as_ref().map(|name| format!(" as {name}"));
            let import = format!("{opening} {}{}", alias.name, binds_as.unwrap_or_default());
            if let Some(eager) = self.eager_import(stmt, alias) {
                statements.push(eager);
            } else if self.place.when == When::Never {
                statements.push(import);
            } else if self.stays_lazy(variable) {
                self.needs.has_lazy_imports = true;
                statements.push(format!("{}(\"{name}\", \"{import}\")", self.unused_name("lazy")));
            } else {
                self.warn(alias, format!("`{name}` is imported at once, since it is also deleted, bound in another way or open to `eval`"));
                statements.push(import);
            }
        }
        let text = statements.join(&self.edits.separator(stmt.start()));
        self.edits.replace(stmt, text);
    }

    /// What a stand-in takes the place of.
    fn eager_import(&mut self, stmt: &Stmt, alias: &Alias) -> Option<String> {
        let module = stmt.as_import_from_stmt().map(|import| module_of(import) + ".");
        let home = self.stand_in(&(module.clone().unwrap_or_default() + &alias.name), alias)?;
        let name = imported_name(alias);
        Some(match module.is_some() || alias.asname.is_some() {
            true => format!("{name} = {}", self.reach(home, &alias.name)),
            false => format!("import {name}"),
        })
    }

    /// Whether every read of the variable goes through `_lazy`, and finds what it would have.
    fn stays_lazy(&self, variable: Variable<'a>) -> bool {
        let bindings = self.bindings.of(variable);
        self.options.target < Syntax::LazyImport.since()
            && bindings.iter().any(|it| it.is_lazy && it.from.is_some())
            && bindings.iter().all(|it| {
                it.is_lazy || it.from.is_none() || matches!(it.meaning, Meaning::Value(_))
            })
            && !self.scopes.iter().any(|scope| scope.evaluates_text)
    }

    pub fn lazy_name(&mut self, variable: Variable<'a>, name: &ExprName) -> Option<String> {
        (self.place.when != When::Never && self.stays_lazy(variable)).then(|| {
            self.needs.has_lazy_imports = true;
            format!("{}.{}", self.unused_name("lazy"), name.id)
        })
    }

    pub fn lazy_imports_binding(&mut self) -> String {
        let (make, globals) = (self.helper("lazy_imports"), self.helper("globals"));
        format!("{} = {make}({globals}())\n", self.unused_name("lazy"))
    }
}
