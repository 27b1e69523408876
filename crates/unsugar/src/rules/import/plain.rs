//! In plain style, `from a import b` →
//!
//! ```python
//! _module = __import__("a", fromlist=("b",))
//! try:
//!     b = _module.b
//! except AttributeError as _error:
//!     raise ImportError(_error)
//! ```
//!
//! <https://docs.python.org/3/reference/simple_stmts.html#the-import-statement>

use crate::code::{Code, Jump};
use crate::lower::{Lowerer, Opening, Origin};
use crate::scope::imported_name;
use ruff_python_ast::{Alias, CmpOp, StmtImportFrom};
use ruff_python_stdlib::sys::is_known_standard_library;

impl<'a> Lowerer<'a> {
    pub(super) fn plain_import(&mut self, at: Origin, alias: &'a Alias) {
        let variable = Code::text(imported_name(alias));
        let top = self.call_standard(at, "__import__", &[self.quoted(self.mangled(&alias.name))]);
        let parts: Vec<_> = alias.name.split('.').skip(1).collect();
        let Some((last, between)) = parts.split_last().filter(|_| alias.asname.is_some()) else {
            return self.set(at, variable, top);
        };
        let module = self.save(at, "module", top);
        let mut names: Vec<_> = between.iter().map(|part| (module, *part)).collect();
        names.push((variable, last));
        self.take_from(at, module, &alias.name, &names);
    }

    pub(super) fn plain_import_from(&mut self, at: Origin, import: &'a StmtImportFrom) {
        let path = self.mangled(import.module.as_deref().unwrap_or_default());
        let names: Vec<_> = import.names.iter().map(|alias| self.quoted(&alias.name)).collect();
        let mut arguments =
            vec![self.quoted(path), self.template(at, "fromlist={}", &[self.tuple(at, &names)])];
        if import.level > 0 {
            arguments.insert(1, self.call_standard(at, "globals", &[]));
            arguments.push(self.template(at, "level={}", &[self.number(import.level)]));
        }
        let module = self.save(at, "module", self.call_standard(at, "__import__", &arguments));
        if import.names[0].name.as_str() == "*" {
            return self.take_public_names(at, module);
        }
        let name = |alias: &'a Alias| (Code::text(imported_name(alias)), self.mangled(&alias.name));
        let names: Vec<_> = import.names.iter().map(name).collect();
        self.take_from(at, module, if import.level == 0 { path } else { "" }, &names);
    }

    /// Sets each variable to that attribute of `module`, which was imported from `path`.
    fn take_from(
        &mut self,
        at: Origin,
        module: Code<'a>,
        path: &str,
        names: &[(Code<'a>, &'a str)],
    ) {
        let package = path.split('.').next().unwrap_or(path);
        // In a circular import, a submodule is loaded before its package has the attribute.
        let may_be_circular = !is_known_standard_library(self.options.target.0, package);
        for names in names.chunks(if may_be_circular { 1 } else { names.len() }) {
            self.clause(at, Opening::Try, |this| {
                names.iter().for_each(|(it, name)| this.set(at, *it, this.dot(at, module, name)))
            });
            self.except(at, "AttributeError", Some("error"), |this, error| {
                let error = this.call_standard(at, "ImportError", &[error]);
                let fail = |this: &mut Self| this.jump(at, Jump::Raise, Some(error));
                if !may_be_circular {
                    return fail(this);
                }
                let (variable, name) = names[0];
                let parts = this.tuple(at, &[this.dot(at, module, "__name__"), this.quoted(name)]);
                let key = this.method(at, this.quoted("."), "join", &[parts]);
                let loaded = this.method(at, this.standard("sys.modules"), "get", &[key]);
                let loaded = this.save(at, "submodule", loaded);
                this.when(at, this.relation(at, loaded, CmpOp::Is, Code::text("None")), true, fail);
                this.set(at, variable, loaded);
            });
        }
    }

    fn take_public_names(&mut self, at: Origin, module: Code<'a>) {
        let take = |this: &mut Self, name| {
            let value = this.call_standard(at, "getattr", &[module, name]);
            this.set_index(at, this.call_standard(at, "globals", &[]), name, value);
        };
        let has_list = self.call_standard(at, "hasattr", &[module, self.quoted("__all__")]);
        self.when(at, has_list, true, |this| {
            let names = this.dot(at, module, "__all__");
            this.borrowing_names(|this| this.for_each(at, "name", names, take))
        });
        self.clause(at, Opening::Else, |this| {
            let names =
                this.call_standard(at, "list", &[this.call_standard(at, "vars", &[module])]);
            this.for_each(at, "name", names, |this, name| {
                let is_private = this.method(at, name, "startswith", &[this.quoted("_")]);
                this.when(at, is_private, false, |this| take(this, name));
            });
        });
    }
}
