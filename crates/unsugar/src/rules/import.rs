//! `import a.b` → `a = _op.import_name("a.b")`
//!
//! `from a import b` → `b = _op.import_from(_op.import_name("a", "b"), "b")`

mod plain;

use crate::code::Code;
use crate::lower::{FrameKind, Lowerer, Origin};
use crate::prologue::is_future;
use crate::scope::imported_name;
use crate::{Binding, Function, Rule, Version};
use ruff_python_ast::{Alias, StmtImport, StmtImportFrom};
use ruff_text_size::TextRange;

/// From here, `__lazy_modules__` can make any import at the top level lazy.
const LAZY_IMPORTS: Version = Version(15);

/// Before this, `__import__` gets the dict that an earlier `locals()` left on a function's frame.
const NO_LOCALS_SNAPSHOT: Version = Version(13);

impl<'a> Lowerer<'a> {
    pub fn import(&mut self, import: &'a StmtImport) {
        let at = Rule::Import.at(import);
        let is_core = import.is_lazy || self.library.is_bound_by(import);
        if self.keeps_import(import.range, is_core, &import.names) {
            return;
        }
        for alias in &import.names {
            if self.is_plain() {
                self.plain_import(at, alias);
                continue;
            }
            let mut module =
                self.operation(at, Function::ImportName, &[self.quoted(self.mangled(&alias.name))]);
            if alias.asname.is_some() {
                // The parts of a dotted name are not mangled.
                for part in alias.name.split('.').skip(1) {
                    module = self.shallow(self.imported(at, module, part));
                }
            }
            self.set(at, Code::text(imported_name(alias)), module);
        }
    }

    pub fn import_from(&mut self, import: &'a StmtImportFrom) {
        let at = Rule::Import.at(import);
        if self.keeps_import(import.range, import.is_lazy || is_future(import), &import.names) {
            return;
        }
        if self.is_plain() {
            return self.plain_import_from(at, import);
        }
        let mut arguments =
            vec![self.quoted(self.mangled(import.module.as_deref().unwrap_or_default()))];
        arguments.extend(import.names.iter().map(|alias| self.quoted(&alias.name)));
        if import.level > 0 {
            arguments.push(self.template(at, "level={}", &[self.number(import.level)]));
        }
        let module = self.operation(at, Function::ImportName, &arguments);
        if import.names[0].name.as_str() == "*" {
            return self.emit(self.operation(at, Function::ImportStar, &[module]));
        }
        let module = if import.names.len() > 1 { self.save(at, "module", module) } else { module };
        for alias in &import.names {
            self.set(
                at,
                Code::text(imported_name(alias)),
                self.imported(at, module, self.mangled(&alias.name)),
            );
        }
    }

    fn imported(&self, at: Origin, module: Code<'a>, name: &'a str) -> Code<'a> {
        self.operation(at, Function::ImportFrom, &[module, self.quoted(name)])
    }

    /// Emits the statement as written, if it is to stay.
    fn keeps_import(&mut self, range: TextRange, is_core: bool, aliases: &'a [Alias]) -> bool {
        aliases.iter().for_each(|alias| self.bind_name(imported_name(alias)));
        let is_mapped = aliases.iter().any(|alias| self.is_mapped(imported_name(alias)));
        let mut stays = is_core || !self.on(Rule::Import);
        if !stays && !is_mapped && self.is_plain() && self.scopes.observers.imports {
            self.warn(
                Rule::Import.at(range),
                "the file's own `__import__` would see other arguments",
            );
            stays = true;
        }
        if !stays
            && self.targets(LAZY_IMPORTS)
            && self.frame.kind == FrameKind::Module
            && self.scopes.namespaces.has_lazy_modules
        {
            self.warn(Rule::Import.at(range), "`__lazy_modules__` may make this import lazy");
            stays = true;
        }
        if !stays
            && !is_mapped
            && self.options.binding == Binding::Standalone
            && !self.targets(NO_LOCALS_SNAPSHOT)
            && self.frame.is_function()
            && self.scopes[self.place.scope].introspects()
        {
            self.warn(
                Rule::Import.at(range),
                "plain Python cannot tell which locals this import passes to `__import__`",
            );
            stays = true;
        }
        stays &= !is_mapped;
        if stays {
            self.emit(Code::source(range));
        }
        stays
    }
}
