//! How plain output and the `minimal` rules reach the built-ins and the standard library.

use super::{FrameKind, Lowerer, Origin};
use crate::code::Code;
use crate::scope::{self, MODULE, ScopeKind, Scopes};
use crate::{Binding, Function, Options, Style};
use bumpalo::Bump;
use ruff_python_ast::{Expr, Stmt, StmtImport};
use std::fmt::Write;

const MODULES: [&str; 10] = [
    // Where `operator` is not free, the file may patch it too.
    "_operator",
    "builtins",
    "collections.abc",
    "functools",
    "inspect",
    "itertools",
    "operator",
    "string.templatelib",
    "sys",
    "types",
];

/// The built-ins that generated code calls, and [`scope::is_builtin`] does not know.
const NEWER_BUILTINS: [&str; 4] = ["aiter", "anext", "BaseExceptionGroup", "__import__"];

/// The bit, after those of the modules, for the function that makes a tuple of its arguments.
const TUPLE: usize = MODULES.len();

/// Whether generated code may read a global of this name.
pub(crate) fn is_standard(name: &str) -> bool {
    scope::is_builtin(name) || NEWER_BUILTINS.contains(&name) || name == "operator"
}

#[derive(Default)]
pub(crate) struct Library<'a> {
    /// What each module is called in the output, if it can be used, and last the function for tuples.
    names: Vec<&'a str>,
    /// A bit for each module that the source opens by importing under that name.
    imported: u16,
}

impl<'a> Library<'a> {
    /// For a module that has `body` after its prologue. Also returns how many of those statements
    /// are imports that the output can use.
    pub fn choose(
        body: &'a [Stmt],
        scopes: &Scopes<'_>,
        options: &Options,
        arena: &'a Bump,
    ) -> (Self, usize) {
        if !options.uses_library() {
            return (Self::default(), 0);
        }
        let bindings = |name| scopes.iter().map(|it| it.symbol(name).bindings).sum::<u32>();
        let unused = |stem: &str| {
            let stem = stem.rsplit(['.', '_']).next().unwrap_or(stem);
            let mut names = (1..).map(|number| numbered(stem, number));
            let name = names.find(|name| !scopes.uses(name) && !options.reserved.contains(name));
            &*arena.alloc_str(&name.unwrap_or_default())
        };
        let names = MODULES.into_iter().chain(["tuple"]).map(unused).collect();
        let mut library = Self { names, imported: 0 };

        let imports = body.iter().filter_map(Stmt::as_import_stmt).filter_map(sole_import);
        let own = imports.filter(|(_, name)| *name == "operator").count();
        let is_free = match own {
            0 => scopes.iter().all(|scope| !scope.symbol("operator").is_used()),
            _ => bindings("operator") as usize == own,
        };
        let mut aliases = body.iter().filter_map(Stmt::as_import_stmt).flat_map(|it| &it.names);
        let is_renamed = aliases.any(|alias| alias.name.id == "operator" && alias.asname.is_some());
        let is_free = is_free && !is_renamed && !may_bind_anything(scopes, options);
        library.names[index_of("operator")] =
            if is_free && options.style == Style::Plain { "operator" } else { "" };

        let mut length = 0;
        for (index, name) in body.iter().map_while(|it| it.as_import_stmt().and_then(sole_import)) {
            let is_generated = name.starts_with('_') && !library.names[index].is_empty();
            if name != library.names[index] && !(is_generated && bindings(name) == 1) {
                break;
            }
            library.names[index] = name;
            library.imported |= 1 << index;
            length += 1;
        }
        (library, length)
    }

    /// The statements that bind what is `used`. Lines end in `\n`.
    pub fn header(&self, used: u16) -> String {
        let mut text = String::new();
        let missing = self.names.iter().enumerate();
        for (index, name) in missing.filter(|(index, _)| used & !self.imported & 1 << index != 0) {
            let gap = if text.is_empty() { "" } else { "\n" };
            _ = match MODULES.get(index) {
                Some(module) if module == name => writeln!(text, "import {module}"),
                Some(module) => writeln!(text, "import {module} as {name}"),
                None => writeln!(text, "{gap}def {name}(*items):\n    return items"),
            };
        }
        text
    }

    pub fn has(&self, name: &str) -> bool {
        self.names.contains(&name)
    }

    pub(super) fn names(&self, used: u16) -> impl Iterator<Item = &'a str> {
        let names = self.names.iter().enumerate();
        names.filter(move |(index, _)| used & 1 << index != 0).map(|(_, name)| *name)
    }

    /// Whether `expr` is one of the modules, whose functions stay attributes.
    pub fn is_module(&self, expr: &Expr) -> bool {
        expr.as_name_expr().is_some_and(|name| self.has(&name.id))
    }

    /// Whether `import` binds one of them.
    pub fn is_bound_by(&self, import: &StmtImport) -> bool {
        sole_import(import).is_some_and(|(_, name)| self.has(name))
    }
}

/// `_role`, `_role2`, `_role3`
pub(super) fn numbered(role: &str, number: u32) -> String {
    let gap = if role.ends_with(|c: char| c.is_ascii_digit()) { "_" } else { "" };
    if number == 1 { format!("_{role}") } else { format!("_{role}{gap}{number}") }
}

fn index_of(module: &str) -> usize {
    MODULES.iter().position(|known| *known == module).expect("the module is listed")
}

/// Which of the modules `import` binds, and to what name, if it does nothing else.
fn sole_import(import: &StmtImport) -> Option<(usize, &str)> {
    let [alias] = &import.names[..] else { return None };
    let index = MODULES.iter().position(|module| *module == alias.name.as_str())?;
    Some((index, alias.asname.as_ref().unwrap_or(&alias.name).as_str()))
}

/// By `import *`, or in another cell of the notebook.
fn may_bind_anything(scopes: &Scopes<'_>, options: &Options) -> bool {
    scopes.namespaces.has_star_import || options.cell
}

impl<'a> Lowerer<'a> {
    pub fn is_plain(&self) -> bool {
        self.options.style == Style::Plain
    }

    fn use_library(&self, index: usize) -> &'a str {
        self.output.count(|counts| counts.library |= 1 << index);
        self.library.names[index]
    }

    /// How code here must write `path`: a built-in, or `module.name`.
    pub fn spelt(&self, path: &'a str) -> &'a str {
        let (module, name) = match path.rsplit_once('.') {
            Some(parts) => parts,
            None if self.is_shadowed(path) => ("builtins", path),
            None => return path,
        };
        let is_taken = self.library.names[index_of(module)].is_empty();
        let module = if is_taken { "_operator" } else { module };
        let module = if self.options.binding == Binding::Caller && !self.is_plain() {
            // Nothing binds a name for it.
            self.frame.uses_runtime.set(true);
            let (runtime, import) = (self.runtime.name, Function::ImportName);
            self.arena.alloc_str(&format!("{runtime}.{import}({module:?})"))
        } else {
            self.use_library(index_of(module))
        };
        self.concat(self.concat(module, "."), name)
    }

    fn is_shadowed(&self, builtin: &str) -> bool {
        let binds = |id| {
            let (scope, is_seen) =
                (&self.scopes[id], id == self.frame.scope && self.frame.is_class());
            let symbol = scope.symbol(builtin);
            (symbol.bindings > 0 || symbol.is_volatile)
                && (scope.kind != ScopeKind::Class || is_seen)
        };
        !self.is_plain()
            || may_bind_anything(self.scopes, self.options)
            || self.has_prepared_namespace()
            || self.scopes.outwards(self.place.scope).any(binds)
    }

    /// Whether names are looked up here in a mapping that the file may have made itself.
    pub fn has_prepared_namespace(&self) -> bool {
        self.frame.kind == FrameKind::CustomClass && self.scopes.namespaces.prepares_classes
    }

    /// Whether `expr` names one of these built-ins, and nothing of the file's.
    pub fn is_builtin(&self, expr: &Expr, names: &[&str]) -> bool {
        match expr {
            Expr::Name(name) => {
                let variable = self.scopes.variable(self.place.scope, self.concat(&name.id, ""));
                names.contains(&variable.name)
                    && variable.owner == MODULE
                    && self.scopes.symbol(variable).bindings == 0
            }
            Expr::Attribute(it) => {
                self.library.is_module(&it.value) && names.contains(&it.attr.as_str())
            }
            _ => false,
        }
    }

    /// A built-in, or `module.name`, as a value.
    pub fn standard(&self, path: &'a str) -> Code<'a> {
        Code::text(self.spelt(path))
    }

    pub fn call_standard(&self, at: Origin, path: &'a str, arguments: &[Code<'a>]) -> Code<'a> {
        self.call_of(at, self.standard(path), arguments)
    }

    /// Nothing in the standard library returns its arguments, so the output defines this.
    pub fn tuple_function(&self) -> Code<'a> {
        match self.is_plain() {
            true => Code::text(self.use_library(TUPLE)),
            false => {
                let at = crate::Rule::Display.at(ruff_text_size::TextRange::default());
                self.export(at, crate::code::Export::Function(Function::BuildTuple))
            }
        }
    }
}
